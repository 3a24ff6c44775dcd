#include "platform/text.hpp"

#include "platform/windows/wide_text.hpp"

#include <windows.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <locale>
#include <span>

namespace tessera::platform {
namespace {

constexpr std::size_t block_units = 1024;

template <class Unit>
const auto& converter() {
    return std::use_facet<std::codecvt<Unit, char, std::mbstate_t>>(std::locale::classic());
}

template <class Unit>
std::size_t append_units(std::string& text, std::string_view bytes, std::endian order) {
    std::array<Unit, block_units> units{};
    std::string ordered{bytes.substr(0, sizeof units)};
    const std::size_t count = ordered.size() / sizeof(Unit);
    for (std::size_t unit = 0; order == std::endian::big && unit < count; ++unit) {
        std::ranges::reverse(std::span{ordered}.subspan(unit * sizeof(Unit), sizeof(Unit)));
    }
    std::memcpy(units.data(), ordered.data(), ordered.size());

    std::array<char, 4 * block_units> block{};
    std::mbstate_t state{};
    const Unit* unread = nullptr;
    char* end = nullptr;
    converter<Unit>().out(state, units.data(), units.data() + count, unread, block.begin(),
                          block.end(), end);
    text.append(block.data(), end);
    return (unread - units.data()) * sizeof(Unit);
}

std::size_t append_utf8(std::string& text, std::string_view bytes) {
    std::mbstate_t state{};
    const int valid = converter<char32_t>().length(state, bytes.begin(), bytes.end(), block_units);
    text += bytes.substr(0, valid);
    return valid;
}

std::size_t append_windows_1252(std::string& text, std::string_view bytes) {
    const char byte = bytes.front();
    wchar_t character = 0;
    MultiByteToWideChar(1252, 0, &byte, 1, &character, 1);
    // Windows gives a control character for each of the five bytes that have no meaning.
    if (character >= 0x80 && character < 0xA0) {
        return 0;
    }
    text += narrowed({&character, 1});
    return 1;
}

} // namespace

// Debian has no iconv for Windows.
std::size_t append_decoded(std::string& text, std::string_view bytes, TextEncoding encoding) {
    switch (encoding) {
    case TextEncoding::utf8:
        return append_utf8(text, bytes);
    case TextEncoding::utf16le:
        return append_units<char16_t>(text, bytes, std::endian::little);
    case TextEncoding::utf16be:
        return append_units<char16_t>(text, bytes, std::endian::big);
    case TextEncoding::utf32le:
        return append_units<char32_t>(text, bytes, std::endian::little);
    case TextEncoding::utf32be:
        return append_units<char32_t>(text, bytes, std::endian::big);
    default:
        return append_windows_1252(text, bytes);
    }
}

} // namespace tessera::platform

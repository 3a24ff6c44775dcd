#include "formats/encoding.hpp"

#include "support/error.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>

namespace tessera::formats {
namespace {

using namespace std::string_view_literals;

constexpr char32_t replacement_character = 0xFFFD;

bool is_surrogate(char32_t code) {
    return code >= 0xD800 && code <= 0xDFFF;
}

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    if (is_surrogate(code) || code > 0x10FFFF) {
        code = replacement_character;
    }
    const unsigned tail = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xFF80U >> tail) | (code >> (6 * tail)));
    for (unsigned left = tail; left-- > 0;) {
        text += static_cast<char>(0x80U | ((code >> (6 * left)) & 0x3FU));
    }
}

/// UTF-16 or UTF-32.
struct WideEncoding {
    std::size_t width;
    bool big_endian;

    [[nodiscard]] char32_t unit(std::string_view bytes, std::size_t at) const {
        char32_t code = 0;
        for (std::size_t byte = 0; byte < width; ++byte) {
            code = code << 8U |
                   static_cast<unsigned char>(bytes[at + (big_endian ? byte : width - 1 - byte)]);
        }
        return code;
    }
};

/// Every format starts with ASCII, so the first units show the encoding even without a mark.
std::optional<WideEncoding> wide_encoding_of(std::string_view bytes) {
    for (const WideEncoding encoding : {WideEncoding{4, false}, {4, true}, {2, false}, {2, true}}) {
        const auto ascii = [&](std::size_t at) {
            return encoding.unit(bytes, at) > 0 && encoding.unit(bytes, at) < 0x80;
        };
        if (bytes.size() >= 2 * encoding.width &&
            (encoding.unit(bytes, 0) == 0xFEFF || (ascii(0) && ascii(encoding.width)))) {
            return encoding;
        }
    }
    return std::nullopt;
}

std::string narrowed(std::string_view bytes, const WideEncoding& encoding) {
    std::string text;
    for (std::size_t at = 0; at + encoding.width <= bytes.size(); at += encoding.width) {
        char32_t code = encoding.unit(bytes, at);
        if (is_surrogate(code) && at + 2 * encoding.width <= bytes.size() &&
            is_surrogate(encoding.unit(bytes, at + encoding.width))) {
            at += encoding.width;
            code = 0x10000 + ((code & 0x3FFU) << 10U) + (encoding.unit(bytes, at) & 0x3FFU);
        }
        append_utf8(text, code);
    }
    return text;
}

/// Takes the character at the front, which is not ASCII.
char32_t take_high_character(std::string_view& bytes) {
    const auto lead = static_cast<unsigned char>(bytes.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length >= 2 && length <= std::min<std::size_t>(4, bytes.size()) &&
        std::ranges::all_of(bytes.substr(1, length - 1),
                            [](char c) { return (c & 0xC0) == 0x80; })) {
        char32_t code = lead & (0x7FU >> length);
        for (const char c : bytes.substr(1, length - 1)) {
            code = code << 6U | (static_cast<unsigned char>(c) & 0x3FU);
        }
        bytes.remove_prefix(length);
        return code >= 0x80 ? code : replacement_character;
    }
    // Windows-1252 differs from Unicode only in these.
    constexpr std::u32string_view from_0x80 = U"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    bytes.remove_prefix(1);
    return lead < 0xA0 ? from_0x80[lead - 0x80U] : lead;
}

void require_text(std::string_view bytes) {
    if (bytes.starts_with("PK\3\4")) {
        throw InputError{"this is a zip archive, not a pattern format; unpack it and open a "
                         "pattern inside"};
    }
    if (bytes.find('\0') != std::string_view::npos) {
        throw InputError{"this is binary data, not a pattern format; patterns are text files such "
                         "as RLE"};
    }
}

std::string normalised(std::string_view bytes) {
    // Old editors pad a file's end with NUL or Ctrl+Z.
    bytes = bytes.substr(0, bytes.find_last_not_of("\0\x1A"sv) + 1);
    require_text(bytes);
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const auto* const special =
            std::ranges::find_if(bytes, [](char c) { return c == '\r' || (c & 0x80) != 0; });
        if (const auto plain = static_cast<std::size_t>(special - bytes.begin()); plain > 0) {
            text += bytes.substr(0, plain);
            bytes.remove_prefix(plain);
        } else if (bytes.front() == '\r') {
            // CR CR LF is what a second pass through Windows' text mode makes of one line ending.
            bytes.remove_prefix(bytes.starts_with("\r\r\n") ? 2 : 1);
            text += bytes.starts_with('\n') ? "" : "\n";
        } else if (const char32_t code = take_high_character(bytes); code != 0xFEFF) {
            const bool ends_line = code == 0x85 || code == 0x2028 || code == 0x2029;
            append_utf8(text, ends_line ? U'\n' : code);
        }
    }
    return text;
}

} // namespace

std::string decode_text(std::string_view bytes) {
    const std::optional<WideEncoding> wide = wide_encoding_of(bytes);
    return wide ? normalised(narrowed(bytes, *wide)) : normalised(bytes);
}

} // namespace tessera::formats

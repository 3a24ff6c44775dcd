#include "platform/text.hpp"

#include <iconv.h>

#include <array>
#include <map>
#include <memory>

namespace tessera::platform {
namespace {

/// Opening one takes far longer than converting a character, so they are kept.
iconv_t converter_from(TextEncoding encoding) {
    using Converter = std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)>;
    constexpr std::array names{"UTF-8",    "UTF-16LE", "UTF-16BE",
                               "UTF-32LE", "UTF-32BE", "WINDOWS-1252"};
    thread_local std::map<TextEncoding, Converter> opened;
    if (!opened.contains(encoding)) {
        opened.try_emplace(encoding,
                           iconv_open("UTF-8", names.at(static_cast<std::size_t>(encoding))),
                           iconv_close);
    }
    return opened.at(encoding).get();
}

} // namespace

std::size_t append_decoded(std::string& text, std::string_view bytes, TextEncoding encoding) {
    std::array<char, 4096> block{};
    char* in = const_cast<char*>(bytes.data()); // iconv only reads it.
    char* out = block.data();
    std::size_t unread = bytes.size();
    std::size_t room = block.size();
    iconv(converter_from(encoding), &in, &unread, &out, &room);
    text.append(block.data(), out);
    return bytes.size() - unread;
}

} // namespace tessera::platform

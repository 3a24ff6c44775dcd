#include "platform/text.hpp"

#include <iconv.h>

#include <array>
#include <memory>

namespace tessera::platform {

std::size_t append_decoded(std::string& text, std::string_view bytes, TextEncoding encoding) {
    constexpr std::array names{"UTF-8",    "UTF-16LE", "UTF-16BE",
                               "UTF-32LE", "UTF-32BE", "WINDOWS-1252"};
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter{
        iconv_open("UTF-8", names.at(static_cast<std::size_t>(encoding))), iconv_close};
    std::array<char, 4096> block{};
    char* in = const_cast<char*>(bytes.data()); // iconv only reads it.
    char* out = block.data();
    std::size_t unread = bytes.size();
    std::size_t room = block.size();
    iconv(converter.get(), &in, &unread, &out, &room);
    text.append(block.data(), out);
    return bytes.size() - unread;
}

} // namespace tessera::platform

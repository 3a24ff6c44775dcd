#pragma once

#include <string>
#include <string_view>

namespace tessera::platform {

enum class TextEncoding { utf8, utf16le, utf16be, utf32le, utf32be, windows_1252 };

/// Appends the start of `bytes` to `text` as UTF-8, and returns how many bytes that took: none only
/// if they do not start with a character.
[[nodiscard]] std::size_t append_decoded(std::string& text, std::string_view bytes,
                                         TextEncoding encoding);

} // namespace tessera::platform

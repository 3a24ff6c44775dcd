#pragma once

#include <string>
#include <string_view>

namespace tessera::formats {

/// Text as UTF-8, without a byte order mark, and with "\n" ending its lines. It may come as UTF-8,
/// UTF-16 or UTF-32; bytes that are none of these are read as Windows-1252. Throws InputError if
/// the bytes are not text at all.
[[nodiscard]] std::string decode_text(std::string_view bytes);

} // namespace tessera::formats

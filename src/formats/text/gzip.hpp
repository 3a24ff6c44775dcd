#pragma once

#include <string>
#include <string_view>

namespace tessera::formats {

[[nodiscard]] bool is_gzip(std::string_view bytes);

/// Throws InputError if the data is damaged, or expands past the limit on file size.
[[nodiscard]] std::string gunzip(std::string_view bytes);
[[nodiscard]] std::string gzip(std::string_view bytes);

/// Reads deflated data with or without zlib's header and checksum. Throws as gunzip does.
[[nodiscard]] std::string inflated(std::string_view bytes, std::size_t most_bytes);
/// With that header and checksum.
[[nodiscard]] std::string deflated(std::string_view bytes);

} // namespace tessera::formats

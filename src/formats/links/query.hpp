#pragma once

// How text and bytes are spelled in an address.

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tessera::formats {

/// The keys and decoded values of `a=1&b=2`. As in a browser, `+` is a space, and a `%` without
/// two hexadecimal digits stands for itself.
[[nodiscard]] std::vector<std::pair<std::string_view, std::string>>
query_pairs(std::string_view query);
[[nodiscard]] std::string percent_encoded(std::string_view text);

/// URL-safe, and without padding.
[[nodiscard]] std::string to_base64(std::string_view bytes);
/// Skips padding and line breaks. Throws InputError for any other character that is no digit.
[[nodiscard]] std::string from_base64(std::string_view digits);

} // namespace tessera::formats

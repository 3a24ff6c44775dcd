#pragma once

#include <string>
#include <string_view>

namespace tessera::platform {

/// Between UTF-8 and the UTF-16 of Windows. What is not valid becomes U+FFFD.
[[nodiscard]] std::wstring widened(std::string_view text);
[[nodiscard]] std::string narrowed(std::wstring_view text);

} // namespace tessera::platform

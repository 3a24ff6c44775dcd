#pragma once

#include <string_view>

namespace tessera::platform {

#ifdef _WIN32
constexpr std::string_view system_name = "Windows";
#elif defined(__APPLE__)
constexpr std::string_view system_name = "Mac";
#else
constexpr std::string_view system_name = "Linux";
#endif

} // namespace tessera::platform

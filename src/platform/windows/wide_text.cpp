#include "platform/windows/wide_text.hpp"

#include <windows.h>

namespace tessera::platform {

std::wstring widened(std::string_view text) {
    const auto length = static_cast<int>(text.size());
    std::wstring wide(text.size(), 0);
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, std::data(text), length, wide.data(), length));
    return wide;
}

std::string narrowed(std::wstring_view text) {
    const auto length = static_cast<int>(text.size());
    std::string narrow(3 * text.size(), 0);
    narrow.resize(WideCharToMultiByte(CP_UTF8, 0, std::data(text), length, narrow.data(),
                                      3 * length, nullptr, nullptr));
    return narrow;
}

} // namespace tessera::platform

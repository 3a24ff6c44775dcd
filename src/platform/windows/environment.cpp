#include "platform/environment.hpp"

#include "platform/windows/wide_text.hpp"

#include <windows.h>

#include <cstdlib>
#include <memory>

namespace tessera::platform {

std::optional<std::string> environment_variable(const char* name) {
    const wchar_t* value = _wgetenv(widened(name).c_str());
    return value != nullptr ? std::optional{narrowed(value)} : std::nullopt;
}

void set_environment_variable(const char* name, const std::string& value) {
    _wputenv_s(widened(name).c_str(), widened(value).c_str());
}

// What main() is given has lost the characters that the system's code page lacks.
std::vector<std::string> arguments(int /*count*/, const char* const* /*values*/) {
    int count = 0;
    const std::unique_ptr<LPWSTR, decltype(&LocalFree)> values{
        CommandLineToArgvW(GetCommandLineW(), &count), LocalFree};
    std::vector<std::string> texts;
    for (int index = 1; index < count; ++index) {
        texts.push_back(narrowed(values.get()[index]));
    }
    return texts;
}

} // namespace tessera::platform

#include "platform/environment.hpp"

#include <unistd.h>

#include <cstdlib>

namespace tessera::platform {

std::optional<std::string> environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? std::optional<std::string>{value} : std::nullopt;
}

std::filesystem::path home_folder() {
    return environment_variable("HOME").value_or("/");
}

std::filesystem::path state_folder() {
    if (const std::filesystem::path chosen = environment_variable("XDG_STATE_HOME").value_or("");
        !chosen.empty()) {
        return chosen / "tessera";
    }
#ifdef __APPLE__
    return home_folder() / "Library/Application Support/tessera";
#else
    return home_folder() / ".local/state/tessera";
#endif
}

bool standard_error_is_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

} // namespace tessera::platform

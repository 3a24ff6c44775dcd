#include "platform/environment.hpp"

#include <cstdlib>

namespace tessera::platform {

std::optional<std::string> environment_variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? std::optional<std::string>{value} : std::nullopt;
}

void set_environment_variable(const char* name, const std::string& value) {
    value.empty() ? unsetenv(name) : setenv(name, value.c_str(), 1);
}

std::vector<std::string> arguments(int count, const char* const* values) {
    return {values + (count > 0 ? 1 : 0), values + count};
}

} // namespace tessera::platform

#pragma once

#include <optional>
#include <string>
#include <vector>

namespace tessera::platform {

/// In UTF-8, like all text here.
[[nodiscard]] std::optional<std::string> environment_variable(const char* name);
/// An empty value removes the variable.
void set_environment_variable(const char* name, const std::string& value);

/// The program's arguments, without its name, given what main() was given.
[[nodiscard]] std::vector<std::string> arguments(int count, const char* const* values);

} // namespace tessera::platform

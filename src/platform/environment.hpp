#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace tessera::platform {

[[nodiscard]] std::optional<std::string> environment_variable(const char* name);

[[nodiscard]] std::filesystem::path home_folder();
/// Where Tessera keeps its state: $XDG_STATE_HOME/tessera, or the platform's usual place.
[[nodiscard]] std::filesystem::path state_folder();

[[nodiscard]] bool standard_error_is_terminal();

} // namespace tessera::platform

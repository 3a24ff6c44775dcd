#pragma once

#include <filesystem>
#include <vector>

namespace tessera::platform {

[[nodiscard]] std::filesystem::path home_folder();
/// Where Tessera keeps its state: $XDG_STATE_HOME/tessera, or the system's usual place.
[[nodiscard]] std::filesystem::path state_folder();
/// Where the user's own files go: $XDG_DATA_HOME/tessera, or the system's usual place.
[[nodiscard]] std::filesystem::path data_folder();

/// Where an installed Golly has its user's rules and its own. They need not exist.
[[nodiscard]] std::vector<std::filesystem::path> golly_rule_folders();

} // namespace tessera::platform

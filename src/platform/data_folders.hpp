#pragma once

#include <filesystem>
#include <vector>

namespace tessera::platform {

/// Where the user's own files go: $XDG_DATA_HOME/tessera, or the platform's usual place.
[[nodiscard]] std::filesystem::path data_folder();

/// Where an installed Golly has its user's rules and its own. They need not exist.
[[nodiscard]] std::vector<std::filesystem::path> golly_rule_folders();

} // namespace tessera::platform

#pragma once

#include <cstddef>
#include <filesystem>
#include <limits>

namespace tessera::platform {

/// What a container, a batch system or a service manager allows this process.
struct ControlGroupLimits {
    std::size_t memory = std::numeric_limits<std::size_t>::max();
    /// The share of processor time, rounded up to whole cores.
    int cores = std::numeric_limits<int>::max();
};

/// The tightest limits of this process's Linux control groups, of either version, and of the groups
/// above them. /proc and /sys are in `root`.
[[nodiscard]] ControlGroupLimits control_group_limits(const std::filesystem::path& root);
/// This process's, read once.
[[nodiscard]] const ControlGroupLimits& own_control_group_limits();

} // namespace tessera::platform

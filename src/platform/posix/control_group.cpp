#include "platform/posix/control_group.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <string>

namespace tessera::platform {
namespace {

/// No limit is written as "max" or as -1, and neither is taken for one here.
void tighten(ControlGroupLimits& limits, const std::filesystem::path& group) {
    for (const char* name : {"memory.max", "memory.high", "memory.limit_in_bytes"}) {
        if (std::int64_t bytes = 0; std::ifstream{group / name} >> bytes && bytes > 0) {
            limits.memory = std::min(limits.memory, static_cast<std::size_t>(bytes));
        }
    }
    std::int64_t quota = 0;
    std::int64_t period = 0;
    if (!(std::ifstream{group / "cpu.max"} >> quota >> period)) {
        std::ifstream{group / "cpu.cfs_quota_us"} >> quota;
        std::ifstream{group / "cpu.cfs_period_us"} >> period;
    }
    if (quota > 0 && period > 0) {
        limits.cores =
            static_cast<int>(std::min<std::int64_t>(limits.cores, (quota - 1) / period + 1));
    }
}

} // namespace

ControlGroupLimits control_group_limits(const std::filesystem::path& root) {
    ControlGroupLimits limits;
    // A line is "number:controllers:path". Version 2 names no controllers.
    std::ifstream memberships{root / "proc/self/cgroup"};
    for (std::string number, controllers, path; std::getline(memberships, number, ':') &&
                                                std::getline(memberships, controllers, ':') &&
                                                std::getline(memberships, path);) {
        if (!controllers.empty() && controllers != "memory" &&
            ("," + controllers + ",").find(",cpu,") == std::string::npos) {
            continue;
        }
        // A container may see its own group at the top, whatever the path.
        std::filesystem::path group = root / "sys/fs/cgroup" / controllers;
        tighten(limits, group);
        for (const std::filesystem::path& name : std::filesystem::path{path}.relative_path()) {
            tighten(limits, group /= name);
        }
    }
    return limits;
}

const ControlGroupLimits& own_control_group_limits() {
    static const ControlGroupLimits limits = control_group_limits("/");
    return limits;
}

} // namespace tessera::platform

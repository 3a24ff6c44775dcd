#pragma once

#include "workspace/workspace.hpp"

namespace tessera::ui {

/// Which pattern something was found out about. It stays the same pattern as it runs, until it is
/// edited or replaced.
class Subject {
public:
    Subject() = default;
    explicit Subject(const World& world)
        : identity_{world.serial(), world.timeline().edition().edit} {}

    [[nodiscard]] bool gone_from(const Workspace& workspace) const {
        // While commands wait, the status may be older than this.
        return !workspace.busy() && workspace.status().subject() != identity_;
    }
    [[nodiscard]] bool operator==(const Subject&) const = default;

private:
    std::pair<std::uint64_t, std::uint64_t> identity_;
};

} // namespace tessera::ui

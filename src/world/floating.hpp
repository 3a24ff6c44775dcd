#pragma once

#include "world/actions.hpp"

namespace tessera {

/// Cells that have been moved or pasted, and can still be moved on without harm to what they
/// cover. They are in the engine all the while, so nothing else has to know that they float. Any
/// other change to the engine makes this stale.
class Floating {
public:
    /// Does the action.
    Floating(Engine& engine, const action::Move& move);

    /// Uncovers what the cells lie on, and puts them down again as `rework` leaves them.
    void rework(Engine& engine, Rework rework);

    /// The one action that does all that has been done.
    [[nodiscard]] const action::Move& action() const { return action_; }
    [[nodiscard]] const Clipping& clipping() const { return clipping_; }

private:
    void put_down(Engine& engine);

    action::Move action_;
    Clipping clipping_;
    /// What was in the clipping's box before.
    Cells covered_;
};

} // namespace tessera

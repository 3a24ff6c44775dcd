#pragma once

#include "analysis/census/survey.hpp"

namespace tessera {

/// The part of a growing pattern that does not repeat alone, but comes back in its place or further
/// on.
struct Machine {
    Growth growth = Growth::other;
    Generation period = 1;
    Point displacement;
};

/// What a growing pattern has made, as groups, and what makes that, as unknown cells.
[[nodiscard]] Survey take_apart(const CellList& cells, FormCache& forms);

/// Steps the plane, whose population grows with the period `rhythm`, until its machine is back.
[[nodiscard]] std::optional<Machine> find_machine(SparsePlane& plane, Generation rhythm,
                                                  FormCache& forms, const Interrupt& interrupt);

} // namespace tessera

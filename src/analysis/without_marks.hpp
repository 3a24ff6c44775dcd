#pragma once

#include "automaton/marking.hpp"

namespace tessera {

/// The live cells under the plain rule, since a glider that leaves a trail of marks is a glider.
/// Marks that change what lives are kept.
[[nodiscard]] inline Pattern without_marks(Pattern pattern) {
    const Marking marking = pattern.rule.marking;
    if (marking != Marking::none && !has_active_marks(pattern.cells, marking)) {
        pattern.cells = converted(pattern.cells, marking, Marking::none);
        pattern.rule = with_marking(pattern.rule, Marking::none);
    }
    return pattern;
}

/// The same for a rule alone.
[[nodiscard]] inline Rule without_marks(const Rule& rule) {
    return without_marks(Pattern{.rule = rule}).rule;
}

} // namespace tessera

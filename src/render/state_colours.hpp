#pragma once

#include "automaton/rule.hpp"
#include "automaton/table/state_style.hpp"
#include "render/palette.hpp"

#include <vector>

namespace tessera {

/// How a theme shows the states of one rule. The window and exported pictures share it.
struct StateColours {
    StateColours(const Rule& rule, const Palette& theme);

    /// The theme, on a ground that suits the rule's colours.
    Palette palette;
    /// For each state, where the rule has colours of its own, and cells have no ages or trails.
    /// Otherwise it is empty.
    std::vector<Colour> own;
    int states = 2;

    [[nodiscard]] Colour of_state(int state) const {
        return own.empty() ? palette.of_state(state, states) : own[static_cast<std::size_t>(state)];
    }
    /// A pixel of a state's icon, on the ground.
    [[nodiscard]] Colour of_icon(const StateIcons& icons, int state, int x, int y) const;
};

} // namespace tessera

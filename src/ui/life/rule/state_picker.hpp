#pragma once

#include "render/state_colours.hpp"

namespace tessera::ui {

/// Chooses the state to paint with: from a list of names where the rule's states have meanings of
/// their own, and otherwise on a strip of their colours.
void state_picker(State& chosen, const Rule& rule, const Palette& theme);

} // namespace tessera::ui

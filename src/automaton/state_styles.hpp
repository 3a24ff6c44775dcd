#pragma once

#include "automaton/rule.hpp"
#include "automaton/table/state_style.hpp"

namespace tessera {

/// The style of a rule's file or marking; an empty one for any other rule.
[[nodiscard]] const StateStyle& style_of(const Rule& rule);

/// What a state is called, such as "electron head", "fading" or "state 7".
[[nodiscard]] std::string state_name(const Rule& rule, State state);

} // namespace tessera

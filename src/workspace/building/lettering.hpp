#pragma once

#include "automaton/cells.hpp"

#include <string_view>

namespace tessera {

/// One line of text in capitals five cells high, from (0, 0). Throws InputError if it is blank, or
/// has a character that the alphabet lacks.
[[nodiscard]] Cells lettering(std::string_view text, State state);

} // namespace tessera

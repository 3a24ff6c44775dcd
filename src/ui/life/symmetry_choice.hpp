#pragma once

#include "analysis/search/symmetry.hpp"

namespace tessera::ui {

/// A drop-down list of symmetries, with a note that explains the one that is chosen.
void symmetry_choice(Symmetry& chosen, std::span<const Symmetry> offered);

} // namespace tessera::ui

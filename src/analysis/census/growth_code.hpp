#pragma once

#include "automaton/rule.hpp"

#include <optional>
#include <span>
#include <string>

namespace tessera {

/// A population that gains the same in each period, though perhaps not at the same moments.
struct LinearGrowth {
    Generation period = 1;
    /// As Catagolue has it, such as yl144_1_16_afb5f3db909e60548f086e22ee3353ac.
    std::string apgcode;
};

/// From the populations at every `interval` generations, all of which must fit. They must cover
/// three periods.
[[nodiscard]] std::optional<LinearGrowth>
find_linear_growth(std::span<const std::int64_t> populations, Generation interval);

} // namespace tessera

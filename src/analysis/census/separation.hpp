#pragma once

#include "analysis/census/cell_list.hpp"
#include "automaton/rule.hpp"

namespace tessera {

/// Divides a periodic pattern into the smallest parts that would each run the same alone, and gives
/// their first phases. So two blocks side by side are two parts, and a table on a table is one.
///
/// `phases` is one period from an even generation, after which the pattern has moved by
/// `displacement`. As on Catagolue, parts of an oscillator whose cells ever touch, even at
/// different times, stay together; and under a rule with dying states, so do all parts that come
/// within reach of each other.
[[nodiscard]] std::vector<CellList> separate(const std::vector<CellList>& phases,
                                             Point displacement, const Rule& rule);

} // namespace tessera

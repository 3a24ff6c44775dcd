#pragma once

// Partitioned rules. A cell holds up to four particles, each about to move to a neighbour, and its
// state is their sum: 1 moves south, 2 west, 4 north and 8 east.

#include "automaton/rule.hpp"

#include <array>
#include <optional>
#include <string_view>

namespace tessera {

/// The state that follows from each sum of arrivals. An arrival counts as the side that it comes
/// in by: 1 from the south, 2 from the west, 4 from the north and 8 from the east.
using PartitionTable = std::array<State, 16>;
constexpr State all_particles = 15;

/// The side that each bit of a state stands for, from the lowest.
constexpr std::array<Point, 4> partition_sides{{{0, 1}, {-1, 0}, {0, -1}, {1, 0}}};
constexpr std::array<std::string_view, 4> partition_side_names{"south", "west", "north", "east"};

/// The first entry must be 0.
[[nodiscard]] Rule partitioned_rule(const PartitionTable& table);
/// Empty unless the rule is partitioned. Of two that alternate, it is the first one's.
[[nodiscard]] std::optional<PartitionTable> partition_table(const Rule& rule);

/// The same particles after a quarter turn clockwise.
[[nodiscard]] constexpr State turned_particles(State state) {
    return static_cast<State>((state * 2 + state / 8) % 16);
}

/// `2PCA4,` and 16 values. Throws InputError if they are wrong.
[[nodiscard]] std::optional<Rule> read_partitioned(std::string_view text);

} // namespace tessera

#pragma once

#include "automaton/rule.hpp"

#include <string>
#include <vector>

namespace tessera {

/// One arrangement of live neighbours, with all its rotations and reflections. Hensel's notation
/// names it by a count and a letter: `2a` is two neighbours that touch.
struct NeighbourShape {
    int count = 0;
    /// 0 where the count has only one shape.
    char letter = 0;
    /// Every orientation, without the centre. The first is the one to draw.
    std::vector<Block> blocks;

    /// Whether a cell lives on with neighbours in this shape, in any orientation of it.
    [[nodiscard]] bool lives_in(const BlockRule& rule, bool alive) const;
    void set_in(BlockRule& rule, bool alive, bool lives) const;
};

/// All the shapes of a neighbourhood, ordered by count and then by letter. Von Neumann shapes have
/// no letters: there is one for each count.
[[nodiscard]] const std::vector<NeighbourShape>& shapes_of(Neighbourhood neighbourhood);

/// Whether the rule treats all the orientations of each shape alike.
[[nodiscard]] bool is_isotropic(const BlockRule& rule);

/// As to_string, but a hexagonal isotropic rule has letters too. Golly reads that only as MAP.
[[nodiscard]] std::string with_letters(const Rule& rule);

} // namespace tessera

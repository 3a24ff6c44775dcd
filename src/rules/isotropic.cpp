#include "rules/isotropic.hpp"

#include "automaton/lattice.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <string_view>
#include <tuple>

namespace tessera {
namespace {

/// A shape as the ring of neighbours, clockwise from north.
struct Ring {
    char letter;
    std::string_view cells;
};

// Only up to half full: a fuller shape has the letter of its complement.
constexpr std::array<Ring, 32> moore_rings{{
    {0, "........"},   {'c', ".o......"}, {'e', "o......."}, {'a', "oo......"}, {'c', ".o.o...."},
    {'e', "o.o....."}, {'i', "o...o..."}, {'k', "o..o...."}, {'n', ".o...o.."}, {'a', "ooo....."},
    {'c', ".o.o.o.."}, {'e', "o.o.o..."}, {'i', "oo.....o"}, {'j', ".oo.o..."}, {'k', "o.o..o.."},
    {'n', "oo.o...."}, {'q', "oo...o.."}, {'r', "oo..o..."}, {'y', "o..o.o.."}, {'a', "oooo...."},
    {'c', ".o.o.o.o"}, {'e', "o.o.o.o."}, {'i', "oo.oo..."}, {'j', "oo..o.o."}, {'k', "oo.o..o."},
    {'n', ".ooo.o.."}, {'q', "ooo..o.."}, {'r', "ooo.o..."}, {'t', "o..ooo.."}, {'w', ".oo.oo.."},
    {'y', "oo.o.o.."}, {'z', "oo..oo.."},
}};

constexpr std::array<Ring, 8> hexagonal_rings{{
    {0, "......"},
    {0, "o....."},
    {'m', "o.o..."},
    {'o', "oo...."},
    {'p', "o..o.."},
    {'m', "oo.o.."},
    {'o', "ooo..."},
    {'p', "o.o.o."},
}};

std::vector<Block> clockwise_bits(Neighbourhood neighbourhood) {
    std::vector<Block> bits{block_bit(0, -1), block_bit(1, -1), block_bit(1, 0),
                            block_bit(1, 1),  block_bit(0, 1),  block_bit(-1, 1),
                            block_bit(-1, 0), block_bit(-1, -1)};
    std::erase_if(bits, [&](Block bit) { return (bit & neighbour_bits(neighbourhood)) == 0; });
    return bits;
}

/// The shape made by the cells of `ring` that are marked with `live`.
NeighbourShape shape_from(const Ring& ring, char live, Neighbourhood neighbourhood) {
    const std::vector<Block> bits = clockwise_bits(neighbourhood);
    Block first = 0;
    for (std::size_t place = 0; place < bits.size(); ++place) {
        first |= ring.cells[place] == live ? bits[place] : 0;
    }
    NeighbourShape shape{std::popcount(first), ring.letter};
    for (const Orientation& orientation : orientations_of(lattice_of(neighbourhood))) {
        if (const Block block = oriented(first, orientation);
            std::ranges::count(shape.blocks, block) == 0) {
            shape.blocks.push_back(block);
        }
    }
    return shape;
}

std::vector<NeighbourShape> shapes_from(std::span<const Ring> rings, Neighbourhood neighbourhood) {
    std::vector<NeighbourShape> shapes;
    for (const Ring& ring : rings) {
        shapes.push_back(shape_from(ring, 'o', neighbourhood));
        if (2 * shapes.back().count < static_cast<int>(ring.cells.size())) {
            shapes.push_back(shape_from(ring, '.', neighbourhood));
        }
    }
    std::ranges::sort(shapes, {}, [](const NeighbourShape& shape) {
        return std::tuple{shape.count, shape.letter};
    });
    return shapes;
}

std::vector<NeighbourShape> von_neumann_shapes() {
    std::vector<NeighbourShape> shapes{{0}, {1}, {2}, {3}, {4}};
    for (Block block = 0; block < block_count; ++block) {
        if ((block & ~neighbour_bits(Neighbourhood::von_neumann)) == 0) {
            shapes[static_cast<std::size_t>(std::popcount(block))].blocks.push_back(block);
        }
    }
    return shapes;
}

} // namespace

bool NeighbourShape::lives_in(const BlockRule& rule, bool alive) const {
    return std::ranges::any_of(
        blocks, [&](Block block) { return rule.lives[block | (alive ? centre_bit : 0)]; });
}

void NeighbourShape::set_in(BlockRule& rule, bool alive, bool lives) const {
    const Block ignored = (block_count - 1) & ~(neighbour_bits(rule.neighbourhood) | centre_bit);
    for (const Block block : blocks) {
        // Counts down through every subset of the cells that the neighbourhood ignores.
        Block extra = 0;
        do {
            extra = (extra - 1) & ignored;
            rule.lives[block | extra | (alive ? centre_bit : 0)] = lives;
        } while (extra != 0);
    }
}

const std::vector<NeighbourShape>& shapes_of(Neighbourhood neighbourhood) {
    static const std::array shapes{shapes_from(moore_rings, Neighbourhood::moore),
                                   shapes_from(hexagonal_rings, Neighbourhood::hexagonal),
                                   von_neumann_shapes()};
    return shapes.at(static_cast<std::size_t>(neighbourhood));
}

bool is_isotropic(const BlockRule& rule) {
    BlockRule symmetric = rule;
    for (const NeighbourShape& shape : shapes_of(rule.neighbourhood)) {
        for (const bool alive : {false, true}) {
            shape.set_in(symmetric, alive, shape.lives_in(rule, alive));
        }
    }
    return symmetric == rule;
}

} // namespace tessera

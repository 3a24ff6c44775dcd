#include "automaton/lattice.hpp"

#include "automaton/family.hpp"
#include "automaton/phases.hpp"

namespace tessera {
namespace {

bool is_symmetric(const BlockRule& rule, const Orientation& orientation) {
    const Block used = neighbour_bits(rule.neighbourhood) | centre_bit;
    for (Block block = 0; block < block_count; ++block) {
        if (rule.lives[block] != rule.lives[oriented(block & used, orientation)]) {
            return false;
        }
    }
    return true;
}

bool is_symmetric(const RangeRule& rule, const Orientation& orientation) {
    if (rule.triangular()) {
        return orientation == Orientation{};
    }
    const auto weight = [&](Point at) {
        return rule.weight(static_cast<int>(at.x), static_cast<int>(at.y));
    };
    bool same = true;
    for_each_point(Rect{0, 0, 1, 1}.expanded(rule.range),
                   [&](Point at) { same = same && weight(at) == weight(orientation(at)); });
    return same;
}

bool is_symmetric(const MarkedRule& rule, const Orientation& orientation) {
    // Marks spread over the whole neighbourhood, whatever the plain rule makes of it.
    const Block neighbours = neighbour_bits(rule.plain.neighbourhood);
    return oriented(neighbours, orientation) == neighbours && is_symmetric(rule.plain, orientation);
}

bool is_symmetric(const MargolusRule& /*rule*/, const Orientation& orientation) {
    return orientation == Orientation{};
}

bool is_symmetric(const RuleTable& /*table*/, const Orientation& orientation) {
    return orientation == Orientation{};
}

} // namespace

const Lattice& lattice_of(Neighbourhood neighbourhood) {
    return neighbourhood == hexagonal_lattice.neighbours ? hexagonal_lattice : square_lattice;
}

const Lattice& lattice_of(const Rule& rule) {
    if (const auto* wide = family_as<RangeRule>(rule); wide != nullptr && wide->triangular()) {
        return triangular_lattice;
    }
    return lattice_of(visit_family(
        rule, [](const BlockRule& near) { return near.neighbourhood; },
        [](const MarkedRule& marked) { return marked.plain.neighbourhood; },
        [](const MargolusRule& /*blocks*/) { return Neighbourhood::moore; },
        [](const RuleTable& table) { return table.neighbourhood(); },
        [](const RangeRule& wide) {
            const bool hexagonal = wide.on_hexagons || wide.shape == RangeShape::hexagonal ||
                                   wide.shape == RangeShape::asterisk ||
                                   wide.shape == RangeShape::tripod;
            return hexagonal ? Neighbourhood::hexagonal : Neighbourhood::moore;
        }));
}

std::vector<Orientation> orientations_of(const Lattice& lattice) {
    std::vector<Orientation> all;
    Orientation turned;
    for (int turns = 0; turns < lattice.sides; ++turns) {
        all.push_back(turned);
        all.push_back({turned(lattice.mirror.right), turned(lattice.mirror.down)});
        turned = {lattice.turn(turned.right), lattice.turn(turned.down)};
    }
    return all;
}

Block oriented(Block block, const Orientation& orientation) {
    static constexpr Rect whole{-1, -1, 3, 3};
    Block image = 0;
    for_each_point(whole, [&](Point cell) {
        if ((block & block_bit(cell)) != 0 && whole.contains(orientation(cell))) {
            image |= block_bit(orientation(cell));
        }
    });
    return image;
}

bool has_symmetry(const Rule& rule, const Orientation& orientation) {
    return std::ranges::all_of(Phases{rule}, [&](const Rule& phase) {
        return visit_family(phase,
                            [&](const auto& family) { return is_symmetric(family, orientation); });
    });
}

} // namespace tessera

#include "automaton/parity.hpp"

#include "automaton/family.hpp"
#include "automaton/lattice.hpp"
#include "automaton/phases.hpp"
#include "support/error.hpp"

namespace tessera {
namespace {

BlockRule margolus_at(const MargolusRule& rule, Point cell) {
    const Point corner = rule.corner_of(cell) - cell;
    BlockRule near;
    for (Block nine = 0; nine < block_count; ++nine) {
        unsigned four = 0;
        for_each_point({0, 0, 2, 2}, [&](Point at) {
            four |= (nine & block_bit(corner + at)) != 0 ? MargolusRule::bit_at(at) : 0;
        });
        near.lives[nine] = (rule.becomes.at(four) & MargolusRule::bit_at(-corner)) != 0;
    }
    return near;
}

RangeRule triangular_at(const RangeRule& rule, Point cell) {
    const RangeShape shape = rule.shape == RangeShape::weighted ? rule.shape : RangeShape::custom;
    RangeRule squares{rule.range, shape, rule.birth, rule.survival, {}, rule.state_weights};
    for (int dy = -rule.range; dy <= rule.range; ++dy) {
        for (int dx = -rule.range; dx <= rule.range; ++dx) {
            squares.weights.push_back(rule.weight(dx, points_up(cell) ? -dy : dy));
        }
    }
    return squares;
}

} // namespace

bool has_parity(const Rule& rule) {
    return rule.margolus || lattice_of(rule) == triangular_lattice;
}

Point snapped(Point offset, const Rule& rule) {
    if (rule.margolus) {
        return MargolusRule{}.corner_of(offset);
    }
    return has_parity(rule) && points_up(offset) ? offset - Point{1, 0} : offset;
}

Rule rule_at(const Rule& phase, Point cell) {
    if (phase.margolus) {
        return {margolus_at(*phase.margolus, cell)};
    }
    return has_parity(phase) ? Rule{triangular_at(*family_as<RangeRule>(phase), cell), phase.states}
                             : phase;
}

bool phases_differ_by_shift(const Rule& rule) {
    const Phases phases{rule};
    return rule.margolus && phases.at(0).margolus->becomes == phases.at(1).margolus->becomes;
}

bool suits_parity(const Grid& grid, const Rule& rule) {
    return !has_parity(rule) || (grid.topology <= Topology::torus && grid.width % 2 == 0 &&
                                 grid.height % 2 == 0 && grid.shift % 2 == 0);
}

void require_parity(const Grid& grid, const Rule& rule) {
    if (suits_parity(grid, rule)) {
        return;
    }
    const std::string_view family = rule.margolus ? "Margolus" : "triangular";
    if (grid.topology > Topology::torus) {
        throw InputError{"a {} rule runs only on a plane or a torus; choose one of those", family};
    }
    if (grid.shift % 2 != 0) {
        throw InputError{"a {} torus has an even shift; change the {}", family, grid.shift};
    }
    throw InputError{"a {} {} has even sides; make the grid {}x{}", family,
                     grid.topology == Topology::torus ? "torus" : "grid",
                     grid.width + grid.width % 2, grid.height + grid.height % 2};
}

} // namespace tessera

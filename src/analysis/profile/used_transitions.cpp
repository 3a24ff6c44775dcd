#include "analysis/profile/used_transitions.hpp"

#include "analysis/census/cell_list.hpp"
#include "automaton/family.hpp"
#include "automaton/phases.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace tessera {
namespace {

/// Notes the block around each cell that is alive, or could be born.
void note_transitions(const CellList& cells, std::bitset<block_count>& met) {
    constexpr std::uint16_t dying = block_count;
    // Three rows are enough, since the cells come in reading order.
    const Rect box = bounds_of(cells).expanded(1);
    std::array<std::vector<std::uint16_t>, 3> blocks;
    blocks.fill(std::vector<std::uint16_t>(static_cast<std::size_t>(box.width)));
    std::array<std::vector<std::size_t>, 3> touched;
    auto cell = cells.begin();
    for (Coordinate y = box.y; y <= box.bottom(); ++y) {
        for (; cell != cells.end() && cell->at.y == y; ++cell) {
            const bool alive = cell->state == 1;
            for_each_point(Rect{0, 0, 1, 1}.expanded(alive ? 1 : 0), [&](Point offset) {
                const auto row = static_cast<std::size_t>(1 + offset.y);
                const auto column = static_cast<std::size_t>(cell->at.x + offset.x - box.x);
                blocks[row][column] |=
                    static_cast<std::uint16_t>(alive ? block_bit(-offset) : dying);
                touched[row].push_back(column);
            });
        }
        for (const std::size_t column : touched.front()) {
            const Block block = std::exchange(blocks.front()[column], 0);
            met.set(block < dying ? block : 0);
        }
        touched.front().clear();
        std::ranges::rotate(blocks, blocks.begin() + 1);
        std::ranges::rotate(touched, touched.begin() + 1);
    }
}

} // namespace

UsedTransitions::UsedTransitions(const Pattern& pattern) : rule_{pattern.rule} {
    // Empty space is there all along.
    met_.fill(1);
    SparsePlane plane{rule_};
    std::int64_t cells_left = 500'000;
    for (plane.load(list_of(pattern.cells));
         plane.generation() < horizon && plane.population() > 0 && cells_left > 0; plane.step(1)) {
        cells_left -= plane.population();
        note_transitions(plane.cells(), met_[static_cast<std::size_t>(plane.generation() % 2)]);
    }
}

bool UsedTransitions::kept_by(const Rule& other) const {
    const Phases ours{rule_};
    const Phases theirs{other};
    const auto agree_at = [&](Generation generation) {
        const auto different = family_as<BlockRule>(ours.at(generation))->lives ^
                               family_as<BlockRule>(theirs.at(generation))->lives;
        return (different & met_[static_cast<std::size_t>(generation)]).none();
    };
    return other.states == rule_.states && agree_at(0) && agree_at(1);
}

} // namespace tessera

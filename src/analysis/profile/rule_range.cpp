#include "analysis/profile/rule_range.hpp"

#include "analysis/placed_shape.hpp"
#include "automaton/family.hpp"
#include "automaton/phases.hpp"
#include "engines/cpu/sparse/sparse_plane.hpp"
#include "rules/isotropic.hpp"

#include <set>

namespace tessera {
namespace {

/// Notes the blocks whose last cell lies in the chunk at `corner`.
void note_blocks(const Cells::Chunks& chunks, Point corner, std::span<std::uint8_t> seen) {
    static constexpr Cells::Plane empty{};
    const auto plane_at = [&](Point offset) -> const Cells::Plane& {
        const auto found = chunks.find(corner + offset * Cells::chunk_size);
        return found != chunks.end() ? found->second.front() : empty;
    };
    // For each four columns, the last three rows of them and of the two to their left.
    std::array<std::uint32_t, Cells::chunk_size / 4> windows{};
    std::array<std::uint64_t, 3> occupied{};
    for (const Coordinate band : {-1, 0}) {
        const Cells::Plane& left = plane_at({-1, band});
        const Cells::Plane& own = plane_at({0, band});
        for (std::size_t y = band < 0 ? own.size() - 2 : 0; y < own.size(); ++y) {
            occupied = {occupied[1], occupied[2], own[y] | left[y] >> 62U};
            if ((occupied[0] | occupied[1] | occupied[2]) == 0) {
                windows = {};
                continue;
            }
#pragma GCC unroll 16
            for (std::size_t at = 0; at < windows.size(); ++at) {
                const std::uint64_t six =
                    at == 0 ? own[y] << 2U | left[y] >> 62U : own[y] >> (4 * at - 2);
                windows[at] = windows[at] >> 6U | static_cast<std::uint32_t>(six & 63U) << 12U;
                seen[band == 0 ? windows[at] : 0] = 1;
            }
        }
    }
}

} // namespace

RuleRangeSearch::RuleRangeSearch(const Pattern& pattern) {
    const Rule& rule = pattern.rule;
    if (is_two_state_nearest(rule) && Phases{rule}.at(0) == rule && !pattern.cells.empty() &&
        is_isotropic(*family_as<BlockRule>(rule))) {
        rule_ = *family_as<BlockRule>(rule);
    }
}

void RuleRangeSearch::follow(const Pattern& pattern, Generation generations, Engine& engine,
                             const Interrupt& interrupt) {
    if (!rule_ || generations == 0) {
        return;
    }
    PlacedShape placed = PlacedShape::of(pattern.cells, pattern.grid);
    for (engine.load({placed.shape, pattern.rule}); rule_ && engine.generation() < generations;
         engine.step(1)) {
        placed.shape = engine.read(everywhere);
        if (interrupt() || !clear_of_edges(placed, pattern.grid, 1)) {
            rule_.reset();
        }
        consider(placed.shape);
    }
}

void RuleRangeSearch::consider(const Cells& phase) {
    constexpr std::int64_t max_population = 10'000;
    if (!rule_ || phase.population() > max_population) {
        rule_.reset();
        return;
    }
    std::set<Point> corners;
    for (const auto& [corner, chunk] : phase.chunks()) {
        for_each_point({0, 0, 2, 2}, [&, first = corner](Point offset) {
            corners.insert(first + offset * Cells::chunk_size);
        });
    }
    for (const Point corner : corners) {
        note_blocks(phase.chunks(), corner, seen_);
    }
}

std::optional<RuleRange> RuleRangeSearch::range() const {
    if (!rule_) {
        return std::nullopt;
    }
    const Block used = neighbour_bits(rule_->neighbourhood) | centre_bit;
    // Empty space is there all along.
    BlockRule met{rule_->neighbourhood, 1};
    for (unsigned rows = 0; rows < seen_.size(); ++rows) {
        for (unsigned x = 0; seen_[rows] != 0 && x < 4; ++x) {
            // The block turned by half, which is the same to an isotropic rule.
            met.lives.set(
                ((rows >> (6 + x) & 0700U) | (rows >> (3 + x) & 070U) | (rows >> x & 07U)) & used);
        }
    }
    BlockRule min = *rule_;
    BlockRule max = *rule_;
    for (const NeighbourShape& shape : shapes_of(rule_->neighbourhood)) {
        for (const bool alive : {false, true}) {
            if (!shape.lives_in(met, alive)) {
                shape.set_in(min, alive, false);
                shape.set_in(max, alive, true);
            }
        }
    }
    return RuleRange{{min}, {max}};
}

} // namespace tessera

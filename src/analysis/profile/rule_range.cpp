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
    const auto plane_at = [&](Point offset) {
        const auto found = chunks.find(corner + offset * Cells::chunk_size);
        return found != chunks.end() ? found->second.front() : Cells::Plane{};
    };
    // For each row, the two cells left of the chunk and then its own.
    std::array<Population, 3> rows{};
    for (const Coordinate band : {-1, 0}) {
        const Cells::Plane left = plane_at({-1, band});
        const Cells::Plane own = plane_at({0, band});
        for (std::size_t y = band < 0 ? own.size() - 2 : 0; y < own.size(); ++y) {
            rows = {rows[1], rows[2], Population{own[y]} << 2U | left[y] >> 62U};
            auto [upper, middle, lower] = rows;
            for (int x = 0; band == 0 && x < 64 && (upper | middle | lower) != 0; x += 4) {
                seen[static_cast<std::size_t>((lower & 63U) << 12U | (middle & 63U) << 6U |
                                              (upper & 63U))] = 1;
                upper >>= 4U, middle >>= 4U, lower >>= 4U;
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

#include "games/twenty48/appraisal.hpp"

#include <cmath>

namespace tessera::games::twenty48 {
namespace {

// The four terms and their weights are those that Robert Xiao (nneonneo) tuned for his 2048 AI.
constexpr float empty_cell_bonus = 270;
constexpr float mergeable_tile_bonus = 700;

using RankTable = std::array<float, 64>;

RankTable powers(float weight, float exponent) noexcept {
    RankTable table{};
    for (std::size_t rank = 0; rank < table.size(); ++rank) {
        table[rank] = weight * std::pow(static_cast<float>(rank), exponent);
    }
    return table;
}

/// Charged for every tile, which rewards merging large ones.
const RankTable bulk = powers(11, 3.5F);
/// Charged for each step against the line's slope, which keeps large tiles in order along a wall.
const RankTable tallness = powers(47, 4);

} // namespace

float appraise_line(std::span<const Tile> line) {
    float worth = 0;
    Tile previous = 0;
    bool in_run = false;
    for (const Tile tile : line) {
        if (tile == 0) {
            worth += empty_cell_bonus;
            continue;
        }
        worth -= bulk[tile];
        if (tile == previous) {
            worth += in_run ? mergeable_tile_bonus : 2 * mergeable_tile_bonus;
        }
        in_run = tile == previous;
        previous = tile;
    }
    float rises = 0;
    float falls = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const float step = tallness[line[i]] - tallness[line[i - 1]];
        rises += std::max(step, 0.0F);
        falls += std::max(-step, 0.0F);
    }
    return worth - std::min(rises, falls);
}

float cost_of_losing(Tile top) {
    // It must outweigh the worst disorder, or the search would rather lose than be untidy.
    return tallness[std::max<Tile>(top, 13)];
}

float noticeable_loss(Tile top) {
    return 2 * empty_cell_bonus + tallness[top] / 100;
}

} // namespace tessera::games::twenty48

#pragma once

#include "games/slide/rules.hpp"

#include <vector>

namespace tessera::games::slide {

/// How far a board looks from its goal: the beam search's guide, not a bound. It adds up
///  - a cost for each tile that grows faster than its distance from home, so that none is left
///    stranded far away, and
///  - the pairs of tiles that are in their home row or column but must pass each other there.
class Disorder {
public:
    /// The change that moving one tile makes.
    struct Change {
        int disorder;
        /// To the Manhattan bound: 1 or -1.
        int distance;
    };

    explicit Disorder(const Board& goal);

    /// Zero only for the goal.
    [[nodiscard]] int of(const Board& board) const;

    /// `tiles` are those of a board before the tile at `from` steps into the gap at `to`.
    [[nodiscard]] Change change(const Tile* tiles, Cell from, Cell to) const {
        const Tile tile = tiles[from];
        const Cost before = costs_[tile * max_cells + from];
        const Cost after = costs_[tile * max_cells + to];
        Change result{after.disorder - before.disorder, after.distance - before.distance};
        // A step along a line keeps the order within it; only a line left or entered changes.
        const std::size_t axis = from - to == 1 || to - from == 1 ? columns : rows;
        const int home = homes_[tile][axis];
        if (places_[from][axis] == home) {
            result.disorder -= conflict_cost * conflicts(tiles, tile, from, axis);
        } else if (places_[to][axis] == home) {
            result.disorder += conflict_cost * conflicts(tiles, tile, to, axis);
        }
        return result;
    }

private:
    // These two are tuned on random boards of Forty. A 10x10 board's total fits in 16 bits.
    static constexpr int conflict_cost = 24;
    static constexpr int tile_cost(int dx, int dy) {
        return 4 * (dx + dy) + dx * dx + dx * dy + dy * dy + (dx * dx * dx + dy * dy * dy) / 2;
    }

    static constexpr std::size_t rows = 0;
    static constexpr std::size_t columns = 1;

    /// A row and a column.
    using Place = std::array<std::uint8_t, 2>;
    struct Cost {
        std::int16_t disorder;
        std::int16_t distance;
    };

    /// How many tiles `tile` would have to pass, standing at `cell` in its home row or column.
    [[nodiscard]] int conflicts(const Tile* tiles, Tile tile, Cell cell, std::size_t axis) const {
        const Place home = homes_[tile];
        const std::size_t along = 1 - axis;
        const int stride = axis == rows ? 1 : shape_.width;
        const int length = axis == rows ? shape_.width : shape_.height;
        const int position = places_[cell][along];
        int count = 0;
        for (int i = 0; i < length; ++i) {
            const Place other = homes_[tiles[cell + (i - position) * stride]];
            const bool crossed = (i - position) * (other[along] - home[along]) < 0;
            count += static_cast<int>(other[axis] == home[axis]) & static_cast<int>(crossed);
        }
        return count;
    }

    BoardShape shape_;
    std::array<Place, max_cells> places_{};
    /// By tile. The gap's is on no line.
    std::array<Place, max_cells> homes_{};
    /// By tile, then cell.
    std::vector<Cost> costs_;
};

} // namespace tessera::games::slide

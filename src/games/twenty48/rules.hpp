#pragma once

#include "games/board.hpp"

#include <cstdint>
#include <optional>
#include <vector>

/// 2048. A Tile is a rank: rank r shows the number 2^r.
namespace tessera::games::twenty48 {

constexpr int min_size = 3;
constexpr int max_size = 8;
constexpr Tile winning_rank = 11;

enum class Rules : std::uint8_t {
    /// A tile merges at most once a move.
    standard,
    /// A tile goes on merging, even with one just made.
    cascade,
};
constexpr std::array<std::string_view, 2> rules_names{"standard", "cascade"};

[[nodiscard]] constexpr std::string_view name(Rules rules) {
    return rules_names[static_cast<std::size_t>(rules)];
}

/// The number on a tile, or 0 for an empty cell.
[[nodiscard]] constexpr std::uint64_t face_value(Tile rank) {
    return rank == 0 ? 0 : std::uint64_t{1} << rank;
}

[[nodiscard]] inline Tile top_rank(const Board& board) {
    return std::ranges::max(board.tiles());
}

/// A row or a column, starting at the wall that its tiles move towards.
using Line = std::array<Tile, max_size>;

struct LineSlide {
    Line line{};
    std::uint64_t score = 0;
    /// For each tile of the old line, where it ends up, alone or as part of a larger tile.
    std::array<std::uint8_t, max_size> destinations{};
};

/// The one definition of merging. Boards, animations and the search's tables all come from it.
[[nodiscard]] LineSlide slide_line(const Line& line, Rules rules);

/// The board turned so that its rows are the lines that run to `wall`.
[[nodiscard]] constexpr BoardShape lines_towards(Direction wall, BoardShape shape) {
    const bool across = wall == Direction::left || wall == Direction::right;
    return across ? shape : BoardShape{shape.height, shape.width};
}

/// The cell `depth` steps from the wall in the line numbered `line`.
[[nodiscard]] Cell line_cell(BoardShape shape, Direction wall, int line, int depth);
[[nodiscard]] Line read_line(const Board& board, Direction wall, int line);

struct Slide {
    /// Before any new tile appears.
    Board board;
    std::uint64_t score = 0;
};

/// Nothing if no tile moves.
[[nodiscard]] std::optional<Slide> slide(const Board& board, Direction direction, Rules rules);

struct Travel {
    Cell from = 0;
    Cell to = 0;
};

/// Where a slide takes each tile, those that stay included. Tiles that merge share a `to`.
[[nodiscard]] std::vector<Travel> travels(const Board& board, Direction direction, Rules rules);

/// The board is full and no slide changes it, which is the same under both rules.
[[nodiscard]] bool is_lost(const Board& board);

} // namespace tessera::games::twenty48

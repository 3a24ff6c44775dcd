#pragma once

#include "games/slide/goal.hpp"
#include "games/slide/rules.hpp"

namespace tessera::games::slide {

/// Under strict counting, the step after this one loses the deal.
constexpr int step_limit = 2008;

struct Mode {
    /// It gives the size and the number of gaps too.
    Board goal = make_goal({7, 6}, 2, Order::rows);
    /// Every click costs a step and moves one tile at most, and the steps are limited.
    bool strict = true;

    bool operator==(const Mode&) const = default;
};

struct Preset {
    std::string_view name;
    BoardShape shape;
    int gaps = 1;
    bool strict = false;
};
inline constexpr std::array presets{Preset{"Forty", {7, 6}, 2, true}, Preset{"8", {3, 3}},
                                    Preset{"15", {4, 4}}, Preset{"24", {5, 5}}};

/// `mode` at another size. Counting is strict only if that size is a preset that has it so.
[[nodiscard]] Mode resized(const Mode& mode, BoardShape shape, int gaps);

struct Deal {
    Mode mode;
    std::uint64_t seed = 0;
    /// A solvable position to start from, in place of the seed's shuffle.
    std::optional<Board> position;

    bool operator==(const Deal&) const = default;
};

/// One moment of a game.
struct Game {
    Mode mode;
    Board board;
    /// One for each tile moved, and under strict counting for each click that moved none.
    int steps = 0;
    /// The gap that the arrow keys fill: the one that the last move left.
    Cell active_gap = 0;

    [[nodiscard]] bool lost() const { return mode.strict && steps > step_limit; }
    [[nodiscard]] bool won() const { return board == mode.goal && !lost(); }
    [[nodiscard]] bool over() const { return won() || lost(); }

    bool operator==(const Game&) const = default;
};

[[nodiscard]] Game start(const Deal& deal);

/// Nothing if the game is over or does not allow the move.
[[nodiscard]] std::optional<Game> play(const Game& game, Move move);

/// What a click on a cell asks for.
[[nodiscard]] Move click_move(const Game& game, Cell cell);
/// What dragging a tile asks for. It may choose a gap that a click would not.
[[nodiscard]] Move drag_move(const Game& game, Cell cell, Direction direction);
/// What an arrow key asks for: a tile goes that way into the active gap, or else the other one.
[[nodiscard]] std::optional<Move> key_move(const Game& game, Direction direction, bool other_gap);

} // namespace tessera::games::slide

#pragma once

#include "games/twenty48/rules.hpp"
#include "support/random.hpp"

namespace tessera::games::twenty48 {

/// Standard rules: one new tile in this many is a 4.
constexpr int four_odds = 10;
/// Cascade: after a key press, one empty cell in this many becomes a 2.
constexpr int cascade_spawn_odds = 20;

struct Mode {
    Rules rules = Rules::standard;
    BoardShape shape{4, 4};

    bool operator==(const Mode&) const = default;
};

/// Everything that decides how a game begins and which tiles appear in it.
struct Deal {
    Mode mode;
    std::uint64_t seed = 0;
    /// A position to start from, in place of the seed's opening tiles.
    std::optional<Board> position;

    bool operator==(const Deal&) const = default;
};

/// One moment of a game. The generator is part of it, so undoing a move and making it again brings
/// the same new tile.
struct Game {
    Rules rules = Rules::standard;
    Board board;
    std::uint64_t score = 0;
    Random random{0};
    /// The move that led here made the game's first 2048.
    bool just_won = false;

    bool operator==(const Game&) const = default;
};

[[nodiscard]] Game start(const Deal& deal);

/// The game after a key press, new tiles included, or nothing if the press has no effect.
[[nodiscard]] std::optional<Game> play(const Game& game, Direction direction);

} // namespace tessera::games::twenty48

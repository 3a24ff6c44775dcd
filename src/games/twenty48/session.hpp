#pragma once

#include "games/controller.hpp"
#include "games/twenty48/coach.hpp"
#include "games/twenty48/notation.hpp"

namespace tessera::games::twenty48 {

struct Record {
    std::uint64_t score = 0;
    std::uint64_t tile = 0;

    bool operator==(const Record&) const = default;
};

/// What a Session and a Controller need to know about 2048.
struct Kind {
    using Mode = twenty48::Mode;
    using Deal = twenty48::Deal;
    using Game = twenty48::Game;
    using Move = Direction;
    using Record = twenty48::Record;
    using Coach = twenty48::Coach;

    static constexpr std::string_view title = "2048";
    /// Of `points`.
    static constexpr std::string_view unit = "point";
    static constexpr bool more_is_better = true;
    static constexpr bool timed = false;

    static Deal parse(std::string_view text, const Deal& usual) { return parse_deal(text, usual); }
    /// A deal that carries on from here, with the same tiles to come.
    static Deal snapshot(const Game& game) {
        return {{game.rules, game.board.shape()}, game.random.state(), game.board};
    }

    /// The same for games in which the same moves bring the same tiles.
    static std::uint64_t identity(const Game& game) {
        return fingerprint(game.board, game.random.state());
    }

    static bool is_win(const Game& game) { return game.just_won; }
    static bool is_over(const Game& game) { return is_lost(game.board); }

    /// A score counts from the moment it is reached.
    static std::optional<Record> result(const Game& game, double /*seconds*/) {
        return Record{game.score, face_value(top_rank(game.board))};
    }
    static std::uint64_t points(const Record& record) { return record.score; }
    static bool is_better(const Record& a, const Record& b) { return a.score > b.score; }
    static Record best_of(const Record& a, const Record& b) {
        return {std::max(a.score, b.score), std::max(a.tile, b.tile)};
    }

    /// What quick moves score, until they lose or make 2048.
    static std::uint64_t par(const Deal& deal);
    /// For people: "Standard, 4×4" and "1,204 points, top tile 128".
    static std::string describe(const Mode& mode);
    static std::string describe(const Record& record);
};

constexpr std::array<std::string_view, 2> rules_labels{"Standard", "Cascade"};

using Session = games::Session<Kind>;
using Controller = games::Controller<Kind>;

} // namespace tessera::games::twenty48

#pragma once

#include "games/controller.hpp"
#include "games/slide/coach.hpp"
#include "games/slide/notation.hpp"

namespace tessera::games::slide {

/// The fewest steps and the shortest time, which need not be from the same game.
struct Record {
    int steps = 0;
    double seconds = 0;

    bool operator==(const Record&) const = default;
};

/// What a Session and a Controller need to know about the sliding puzzle.
struct Kind {
    using Mode = slide::Mode;
    using Deal = slide::Deal;
    using Game = slide::Game;
    using Move = slide::Move;
    using Record = slide::Record;
    using Coach = slide::Coach;

    static Deal parse(std::string_view text, const Deal& usual) { return parse_deal(text, usual); }
    /// A deal that carries on from here.
    static Deal snapshot(const Game& game) { return {.mode = game.mode, .position = game.board}; }

    static bool is_win(const Game& game) { return game.won(); }
    static bool is_over(const Game& game) { return game.over(); }

    /// Only a win counts.
    static std::optional<Record> result(const Game& game, double seconds) {
        return game.won() ? std::optional{Record{game.steps, seconds}} : std::nullopt;
    }
    static std::uint64_t points(const Record& record) {
        return static_cast<std::uint64_t>(record.steps);
    }
    static bool is_better(const Record& a, const Record& b) {
        return std::pair{a.steps, a.seconds} < std::pair{b.steps, b.seconds};
    }
    static Record best_of(const Record& a, const Record& b) {
        return {std::min(a.steps, b.steps), std::min(a.seconds, b.seconds)};
    }
};

using Session = games::Session<Kind>;
using Controller = games::Controller<Kind>;

} // namespace tessera::games::slide

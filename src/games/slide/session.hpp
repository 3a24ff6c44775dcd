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

    static constexpr std::string_view title = "Slide";
    /// Of `points`.
    static constexpr std::string_view unit = "step";
    static constexpr bool more_is_better = false;
    /// Time counts, so the board is hidden while the clock stands.
    static constexpr bool timed = true;

    static Deal parse(std::string_view text, const Deal& usual) { return parse_deal(text, usual); }
    /// A deal that carries on from here.
    static Deal snapshot(const Game& game) { return {.mode = game.mode, .position = game.board}; }

    /// The same for games that the same moves would solve, however they are counted.
    static std::uint64_t identity(const Game& game) {
        return fingerprint(game.board, fingerprint(game.mode.goal, 0));
    }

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

    /// The steps that it takes to place a row or a column at a time, as people do.
    static std::uint64_t par(const Deal& deal);
    /// For people: "4×4, one gap, rows" and "84 steps in 1:02.3".
    static std::string describe(const Mode& mode);
    static std::string describe(const Record& record);
};

/// "7×6, two gaps, strict".
[[nodiscard]] std::string puzzle_name(const Mode& mode);
/// "1:02.3".
[[nodiscard]] std::string clock_text(double seconds);

/// Of the last five solves, leaving out the best and the worst: for steps and for time apart.
[[nodiscard]] std::optional<Record> average_of_five(const Results<Kind>& results);

using Session = games::Session<Kind>;
using Controller = games::Controller<Kind>;

} // namespace tessera::games::slide

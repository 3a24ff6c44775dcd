#pragma once

#include "games/history.hpp"
#include "games/preferences.hpp"
#include "games/results.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tessera::saved {
class Fields;
}

namespace tessera::games {

/// All that a player has in one of the games: a game in progress, a record and results for each
/// mode, the games that new ones replaced, and which mode is on show. `Kind` is twenty48::Kind or
/// slide::Kind.
template <class Kind>
class Session {
public:
    using Mode = typename Kind::Mode;
    using Deal = typename Kind::Deal;
    using Game = typename Kind::Game;
    using Move = typename Kind::Move;
    using Record = typename Kind::Record;

    struct Match {
        Deal deal;
        History<Game, Move> history{start(deal)};
        /// The player has had a hint, an undo, the computer's moves or a position of their choice.
        bool assisted = deal.position.has_value();
        double seconds = 0;
        /// Some of the moves were the computer's.
        bool computer_moved = false;
        /// The mode's record as the first move found it.
        std::optional<Record> record_before;
    };

    /// How many replaced games are kept, over all modes.
    static constexpr std::size_t most_earlier = 8;

    explicit Session(const Deal& deal) : match_{deal} {}

    /// Reads what save wrote, in this version or an earlier one. Throws InputError with the cause.
    [[nodiscard]] static Session load(std::string_view saved);
    [[nodiscard]] std::string save() const;

    [[nodiscard]] const Match& match() const { return match_; }
    [[nodiscard]] const Mode& mode() const { return match_.deal.mode; }
    [[nodiscard]] const Game& game() const { return match_.history.now(); }

    /// The other modes that have a game in progress.
    [[nodiscard]] std::vector<Mode> shelved_modes() const {
        std::vector<Mode> modes;
        modes.reserve(shelved_.size());
        for (const auto& [key, match] : shelved_) {
            modes.push_back(match.deal.mode);
        }
        return modes;
    }

    /// The best of the unassisted games in this mode.
    [[nodiscard]] std::optional<Record> record() const {
        const auto found = records_.find(to_string(mode()));
        return found != records_.end() ? std::optional{found->second} : std::nullopt;
    }

    [[nodiscard]] Results<Kind> results() const {
        const auto found = results_.find(to_string(mode()));
        return found != results_.end() ? found->second : Results<Kind>{};
    }
    /// Nothing has been played yet, in any mode.
    [[nodiscard]] bool untouched() const {
        return !is_worth_keeping(match_) && shelved_.empty() && earlier_.empty() &&
               records_.empty();
    }

    /// False, and nothing changes, if the move is not allowed.
    bool play(Move move) {
        const bool first = match_.history.moves().empty();
        if (!match_.history.push(move)) {
            return false;
        }
        if (first) {
            match_.record_before = record();
        }
        if (!match_.assisted) {
            keep_score(first);
        }
        return true;
    }
    bool play_for_computer(Move move) {
        assist();
        match_.computer_moved = true;
        return play(move);
    }

    /// These return the move that they took back or made again, if there was one.
    std::optional<Move> undo() {
        const auto move = match_.history.last_move();
        if (move) {
            rewind(match_.history.played() - 1);
        }
        return move;
    }
    std::optional<Move> redo() {
        const auto move = match_.history.next_move();
        if (move) {
            match_.history.seek(match_.history.played() + 1);
        }
        return move;
    }

    /// Takes back all but the first `moves`.
    void rewind(std::size_t moves) {
        match_.history.seek(moves);
        assist();
    }

    void assist() { match_.assisted = true; }
    void pass_time(double seconds) { match_.seconds += seconds; }

    /// Shows the game in progress in `mode`, or deals one from `seed` if there is none.
    void switch_to(const Mode& mode, std::uint64_t seed) {
        if (mode == match_.deal.mode) {
            return;
        }
        auto resumed = shelved_.extract(to_string(mode));
        Match left = std::exchange(match_, resumed ? std::move(resumed.mapped())
                                                   : Match{Deal{.mode = mode, .seed = seed}});
        if (is_worth_keeping(left)) {
            shelved_.emplace(to_string(left.deal.mode), std::move(left));
        }
    }

    /// Starts a game, in place of the one in progress in its mode.
    void begin(const Deal& deal) {
        switch_to(deal.mode, deal.seed);
        set_aside(std::exchange(match_, Match{deal}), earlier_.size());
    }

    /// The games that others replaced, in any mode, the latest last.
    [[nodiscard]] const std::vector<Match>& earlier() const { return earlier_; }
    /// The place there of the latest in this mode.
    [[nodiscard]] std::optional<std::size_t> previous() const {
        for (std::size_t index = earlier_.size(); index-- > 0;) {
            if (earlier_[index].deal.mode == mode()) {
                return index;
            }
        }
        return std::nullopt;
    }
    /// Goes on with one of earlier() as it was left. The game that it replaces is kept in turn.
    void resume(std::size_t index) {
        Match resumed = std::move(earlier_.at(index));
        earlier_.erase(earlier_.begin() + static_cast<std::ptrdiff_t>(index));
        switch_to(resumed.deal.mode, 0);
        // It goes last in line, so that going back again leads further back.
        set_aside(std::exchange(match_, std::move(resumed)), 0);
    }

    Preferences preferences;

private:
    template <class Any>
    friend void fields(const saved::Fields& field, Session<Any>& session);

    static bool is_worth_keeping(const Match& match) {
        return !match.history.moves().empty() || match.deal.position;
    }

    void keep_score(bool first_move) {
        Results<Kind>& results = results_[to_string(mode())];
        results.started += first_move ? 1 : 0;
        results.won += Kind::is_win(game()) ? 1 : 0;
        if (const auto result = Kind::result(game(), match_.seconds)) {
            records_[to_string(mode())] = Kind::best_of(record().value_or(*result), *result);
            if (Kind::is_over(game())) {
                results.add_finished({*result, match_.deal.seed, today()});
            }
        }
    }

    /// Makes room by dropping a finished game, or else the shortest, so that no number of stray
    /// new games pushes out a long one.
    void set_aside(Match match, std::size_t place) {
        if (!is_worth_keeping(match)) {
            return;
        }
        if (earlier_.size() >= most_earlier) {
            earlier_.erase(std::ranges::min_element(earlier_, {}, [](const Match& old) {
                return std::pair{!Kind::is_over(old.history.now()), old.history.played()};
            }));
        }
        earlier_.insert(earlier_.begin() +
                            static_cast<std::ptrdiff_t>(std::min(place, earlier_.size())),
                        std::move(match));
    }

    Match match_;
    std::vector<Match> earlier_;
    /// These are keyed by the mode's text.
    std::map<std::string, Match> shelved_;
    std::map<std::string, Record> records_;
    std::map<std::string, Results<Kind>> results_;
};

} // namespace tessera::games

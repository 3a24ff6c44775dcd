#pragma once

#include "games/history.hpp"
#include "games/preferences.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tessera::games {

/// All that a player has in one of the games: a game in progress and a record for each mode, and
/// which mode is on show. `Kind` is twenty48::Kind or slide::Kind.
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
    };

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

    /// False, and nothing changes, if the move is not allowed.
    bool play(Move move) {
        if (!match_.history.push(move)) {
            return false;
        }
        replaced_.reset();
        const auto result = Kind::result(game(), match_.seconds);
        if (result && !match_.assisted) {
            records_[to_string(mode())] = Kind::best_of(record().value_or(*result), *result);
        }
        return true;
    }

    /// These return the move that they took back or made again, if there was one.
    std::optional<Move> undo() {
        const auto move = match_.history.last_move();
        if (move) {
            match_.history.seek(match_.history.played() - 1);
            assist();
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
        replaced_.reset();
    }

    /// Starts a game, in place of the one in progress in its mode.
    void begin(const Deal& deal) {
        switch_to(deal.mode, deal.seed);
        Match old = std::exchange(match_, Match{deal});
        if (is_worth_keeping(old)) {
            replaced_ = std::move(old);
        }
    }

    /// Until the first move of a new game, the one that it replaced can be had back.
    [[nodiscard]] bool can_go_back() const { return replaced_.has_value(); }
    void go_back() { match_ = std::exchange(replaced_, std::nullopt).value(); }

    Preferences preferences;

private:
    static bool is_worth_keeping(const Match& match) {
        return !match.history.moves().empty() || match.deal.position;
    }

    Match match_;
    std::optional<Match> replaced_;
    /// These two are keyed by the mode's text.
    std::map<std::string, Match> shelved_;
    std::map<std::string, Record> records_;
};

} // namespace tessera::games

#pragma once

#include "games/history.hpp"
#include "games/preferences.hpp"
#include "games/results.hpp"

#include <cstdint>
#include <functional>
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
        /// The player has had a hint, an undo, the computer's moves or a position of their choice,
        /// or knows the deal.
        bool assisted = deal.position.has_value();
        double seconds = 0;
        /// Some of the moves were the computer's.
        bool computer_moved = false;
        /// The mode's record as the first move found it.
        std::optional<Record> record_before;
        /// The deal has had another go.
        bool practice = false;
        /// The day of the first move.
        Day begun = 0;

        [[nodiscard]] bool can_set_record() const {
            return !assisted && !Kind::is_over(history.now());
        }
    };

    /// How many replaced games are kept, over all modes.
    static constexpr std::size_t most_earlier = 8;
    /// How many deals are remembered as played, beside those in the results.
    static constexpr std::size_t most_known = 1000;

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

    [[nodiscard]] const Results<Kind>& results() const { return results_in(mode()); }
    /// The game of one of results(). Throws InputError if its moves break the rules.
    [[nodiscard]] History<Game, Move> recording(const typename Results<Kind>::Entry& entry) const;
    /// The days whose deal has a result in any mode, and whether one was played on time.
    [[nodiscard]] std::map<Day, bool> daily_days() const {
        std::map<Day, bool> days;
        for (const auto& [key, results] : results_) {
            for (const auto& [day, daily] : results.dailies) {
                days[day] |= daily.on_time;
            }
        }
        return days;
    }
    /// The day whose deal is on show, if it is one.
    [[nodiscard]] std::optional<Day> daily() const {
        const Deal& deal = match_.deal;
        return !deal.position && is_day(deal.seed) && deal.seed <= today()
                   ? std::optional{static_cast<Day>(deal.seed)}
                   : std::nullopt;
    }

    /// Whether the player has moved or been helped in this deal, so that another go is practice.
    [[nodiscard]] bool knows(const Deal& deal) const {
        const Results<Kind>& had = results_in(deal.mode);
        const bool listed =
            std::ranges::count(had.best, deal.seed, &Results<Kind>::Entry::seed) ||
            (is_day(deal.seed) && had.dailies.contains(static_cast<Day>(deal.seed)));
        return !deal.position &&
               (listed || std::ranges::count(known_, Kind::identity(start(deal))) > 0);
    }
    /// Whether taking `deal` up, or going on with it, could still set a record.
    [[nodiscard]] bool could_count(const Deal& deal) const {
        bool counts = !deal.position && !knows(deal);
        for_each_match(*this, [&](const Match& match) {
            counts |= match.deal == deal && match.can_set_record();
        });
        return counts;
    }
    /// The deal of `seed`, or if the player knows that, of one soon after. A tiny board may have no
    /// new deal left.
    [[nodiscard]] Deal unknown_deal(const Mode& mode, std::uint64_t seed) const {
        Deal deal{.mode = mode, .seed = seed};
        for (int tries = 0; tries < 100 && knows(deal); ++tries) {
            ++deal.seed;
        }
        return deal;
    }
    /// Whether beginning `deal` would cost one of the unfinished games its right to a record.
    [[nodiscard]] bool spoils_a_game(const Deal& deal) const {
        bool spoils = false;
        for_each_match(*this, [&](const Match& match) { spoils |= is_spoiled_by(match, deal); });
        return spoils;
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
            match_.begun = today();
            get_to_know(match_);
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

    void assist() {
        match_.assisted = true;
        get_to_know(match_);
    }
    void pass_time(double seconds) { match_.seconds += seconds; }

    /// Shows the game in progress in `mode`, or deals one from `seed` if there is none.
    void switch_to(const Mode& mode, std::uint64_t seed) {
        if (mode == match_.deal.mode) {
            return;
        }
        auto resumed = shelved_.extract(to_string(mode));
        Match left = std::exchange(match_, resumed ? std::move(resumed.mapped())
                                                   : new_match(unknown_deal(mode, seed)));
        if (is_worth_keeping(left)) {
            shelved_.emplace(to_string(left.deal.mode), std::move(left));
        }
    }

    /// Starts a game, in place of the one in progress in its mode.
    void begin(const Deal& deal) {
        for_each_match(*this, [&](Match& match) {
            if (is_spoiled_by(match, deal)) {
                match.assisted = match.practice = true;
                get_to_know(match);
            }
        });
        switch_to(deal.mode, deal.seed);
        set_aside(std::exchange(match_, new_match(deal)), earlier_.size());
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
    std::function<Day()> today = games::today;

private:
    template <class Any>
    friend void fields(const saved::Fields& field, Session<Any>& session);

    static bool is_worth_keeping(const Match& match) {
        return !match.history.moves().empty() || match.deal.position;
    }

    static void for_each_match(auto& session, const auto& visit) {
        visit(session.match_);
        std::ranges::for_each(session.earlier_, visit);
        for (auto& [key, match] : session.shelved_) {
            visit(match);
        }
    }

    /// A second go at a deal, or at a position from it, is a way to try moves out.
    static bool is_spoiled_by(const Match& match, const Deal& deal) {
        if (!match.can_set_record()) {
            return false;
        }
        const std::uint64_t copy = Kind::identity(start(deal));
        const std::span<const Move> moves = match.history.moves();
        if (!deal.position) {
            return !moves.empty() && Kind::identity(match.history.start()) == copy;
        }
        History<Game, Move> passed{match.history.start()};
        while (Kind::identity(passed.now()) != copy && passed.played() < moves.size()) {
            passed.push(moves[passed.played()]);
        }
        return Kind::identity(passed.now()) == copy;
    }

    [[nodiscard]] const Results<Kind>& results_in(const Mode& some) const {
        static const Results<Kind> none;
        const auto found = results_.find(to_string(some));
        return found != results_.end() ? found->second : none;
    }

    [[nodiscard]] Match new_match(const Deal& deal) const {
        Match match{deal};
        match.practice = knows(deal);
        match.assisted |= match.practice;
        return match;
    }

    void get_to_know(const Match& match) {
        const std::uint64_t identity = Kind::identity(match.history.start());
        if (std::ranges::count(known_, identity) == 0) {
            known_.push_back(identity);
        }
        if (known_.size() > most_known) {
            known_.erase(known_.begin());
        }
    }

    [[nodiscard]] std::string saved_moves() const;

    void keep_score(bool first_move) {
        Results<Kind>& results = results_[to_string(mode())];
        results.started += first_move ? 1 : 0;
        results.won += Kind::is_win(game()) ? 1 : 0;
        if (const auto result = Kind::result(game(), match_.seconds)) {
            records_[to_string(mode())] = Kind::best_of(record().value_or(*result), *result);
            if (Kind::is_over(game())) {
                results.add_finished({*result, match_.deal.seed, today(), saved_moves()});
            }
            if (const auto day = daily(); day && (Kind::is_win(game()) || Kind::is_over(game()))) {
                results.dailies[*day] = {*result, day == match_.begun || day == today()};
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
    /// Of the starts of the deals that were played, the latest last.
    std::vector<std::uint64_t> known_;
    /// These are keyed by the mode's text.
    std::map<std::string, Match> shelved_;
    std::map<std::string, Record> records_;
    std::map<std::string, Results<Kind>> results_;
};

} // namespace tessera::games

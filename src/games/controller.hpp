#pragma once

#include "games/session.hpp"

#include <algorithm>

namespace tessera::games {

/// Runs a session in real time: it takes the player's moves, lets the computer hint and play at
/// its pace, and keeps the clock. A tab draws this and calls it.
template <class Kind>
class Controller {
public:
    using Game = typename Kind::Game;
    using Move = typename Kind::Move;
    using Coach = typename Kind::Coach;

    /// What happened to the board, for its animation.
    struct Change {
        /// Nothing if another game took this one's place.
        std::optional<Move> move;
        /// The game in which the move is made, even when it is the move's undoing that happened.
        Game before;
        bool undone = false;
    };

    /// The clock stops this long after a move, since the player has probably walked away.
    static constexpr double longest_thought = 60;

    explicit Controller(Session<Kind> session)
        : session_{std::move(session)}, celebrating_{is_own_win()} {}

    [[nodiscard]] const Session<Kind>& session() const { return session_; }
    [[nodiscard]] const Game& game() const { return session_.game(); }
    [[nodiscard]] const Coach& coach() const { return coach_; }
    [[nodiscard]] Preferences& preferences() { return session_.preferences; }

    /// The player's move. If it is legal, it ends whatever the computer was doing.
    void play(Move move) {
        if (apply(move, &Session<Kind>::play)) {
            stop();
        }
    }

    [[nodiscard]] bool can_undo() const {
        return session_.match().history.last_move() || session_.previous();
    }
    /// Before the first move of a new game, this brings back the game that it replaced.
    void undo() {
        if (const auto move = session_.undo()) {
            interrupt({move, game(), true});
        } else if (const auto previous = session_.previous()) {
            resume(*previous);
        }
    }
    /// Takes back all but the first `moves`.
    void rewind(std::size_t moves) {
        session_.rewind(moves);
        interrupt({});
    }
    /// Goes on with one of Session::earlier.
    void resume(std::size_t index) {
        session_.resume(index);
        interrupt({});
    }

    [[nodiscard]] bool can_redo() const { return session_.match().history.next_move().has_value(); }
    void redo() {
        const Game before = game();
        if (const auto move = session_.redo()) {
            interrupt({move, before});
        }
    }

    void begin(const typename Kind::Deal& deal) {
        session_.begin(deal);
        interrupt({});
    }
    void switch_to(const typename Kind::Mode& mode, std::uint64_t seed) {
        session_.switch_to(mode, seed);
        interrupt({});
    }

    void hint() {
        if (!Kind::is_over(game())) {
            coach_.hint(game(), preferences());
            advance(0);
        }
    }
    void autoplay() {
        if (!Kind::is_over(game())) {
            coach_.autoplay(game(), preferences());
            moves_owed_ = 0;
        }
    }
    /// Cancels the computer's search, hint or play.
    void stop() { coach_.stop(); }

    /// Lets `seconds` pass: for the clock, and for the computer to report and to move.
    void advance(double seconds) {
        const double counted = std::min(seconds, clock_credit_);
        session_.pass_time(counted);
        clock_credit_ -= counted;

        coach_.update(preferences());
        if (coach_.has_helped()) {
            session_.assist();
        }
        // Slow frames are made up for, but a long wait does not end in a burst.
        const double rate = preferences().moves_per_second;
        moves_owed_ = std::min(moves_owed_ + seconds * rate, 1 + rate / 10);
        while (moves_owed_ >= 1 && play_for_coach()) {
            --moves_owed_;
        }
    }

    /// How long until the computer's next move is due, if it is playing.
    [[nodiscard]] double seconds_to_next_move() const {
        return std::max(0.0, 1 - moves_owed_) / session_.preferences.moves_per_second;
    }

    [[nodiscard]] bool clock_running() const { return clock_credit_ > 0; }
    /// Until the next move.
    void pause_clock() { clock_credit_ = 0; }

    /// From a win without moves by the computer until the player moves on. In 2048, further moves
    /// do not end it.
    [[nodiscard]] bool celebrating() const { return celebrating_; }
    void keep_going() { celebrating_ = false; }

    /// The latest change, once.
    [[nodiscard]] std::optional<Change> take_change() { return std::exchange(change_, {}); }

private:
    [[nodiscard]] bool is_own_win() const {
        return Kind::is_win(game()) && !session_.match().computer_moved;
    }

    bool apply(Move move, bool (Session<Kind>::*make)(Move)) {
        const Game before = game();
        if (!(session_.*make)(move)) {
            return false;
        }
        change_ = Change{move, before};
        celebrating_ = celebrating_ || is_own_win();
        clock_credit_ = longest_thought;
        if (Kind::is_over(game())) {
            pause_clock();
            stop();
        }
        return true;
    }

    bool play_for_coach() {
        const std::optional<Move> move = coach_.take_move();
        return move && apply(*move, &Session<Kind>::play_for_computer);
    }

    /// The position has changed in some other way than by a move.
    void interrupt(const Change& change) {
        stop();
        change_ = change;
        celebrating_ = is_own_win();
        if (!change.move || Kind::is_over(game())) {
            pause_clock();
        }
    }

    Session<Kind> session_;
    Coach coach_;
    std::optional<Change> change_;
    bool celebrating_;
    double clock_credit_ = 0;
    double moves_owed_ = 0;
};

} // namespace tessera::games

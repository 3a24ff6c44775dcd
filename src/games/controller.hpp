#pragma once

#include "games/session.hpp"

#include <algorithm>
#include <functional>

namespace tessera::games {

/// What happened to the board, for its animation.
template <class Kind>
struct Change {
    /// Nothing if another game took this one's place.
    std::optional<typename Kind::Move> move;
    /// The game in which the move is made, even when it is the move's undoing that happened.
    typename Kind::Game before;
    bool undone = false;
};

/// The ways in which a game loses its right to a record.
enum class Forfeit : std::uint8_t { hint, autoplay, undo, same_deal, position };

/// Runs a session in real time: it takes the player's moves, lets the computer hint and play at
/// its pace, and keeps the clock. A tab draws this and calls it.
///
/// Whatever would cost a game its right to a record is not done at once: it becomes the `question`,
/// and waits for `confirm`. Anything else that happens to the game answers no.
template <class Kind>
class Controller {
public:
    using Game = typename Kind::Game;
    using Move = typename Kind::Move;
    using Coach = typename Kind::Coach;

    /// The clock stops this long after a move, since the player has probably walked away.
    static constexpr double longest_thought = 60;

    explicit Controller(Session<Kind> session)
        : session_{std::move(session)}, celebrating_{is_own_win()} {}

    [[nodiscard]] const Session<Kind>& session() const { return session_; }
    [[nodiscard]] const Game& game() const { return session_.game(); }
    [[nodiscard]] const Coach& coach() const { return coach_; }
    [[nodiscard]] Preferences& preferences() { return session_.preferences; }

    /// The player's move. If it is legal, it ends whatever the computer was doing. During a pause
    /// it only ends that.
    void play(Move move) {
        if (paused()) {
            toggle_pause();
        } else if (apply(move, &Session<Kind>::play)) {
            stop();
        }
    }

    [[nodiscard]] bool can_undo() const {
        return session_.match().history.last_move() || session_.previous();
    }
    /// Before the first move of a new game, this brings back the game that it replaced.
    void undo() {
        if (session_.match().history.last_move()) {
            ask_first(Forfeit::undo, [this] {
                const auto move = session_.undo();
                interrupt({move, game(), true});
            });
        } else if (const auto previous = session_.previous()) {
            resume(*previous);
        }
    }
    /// Takes back all but the first `moves`.
    void rewind(std::size_t moves) {
        ask_first(Forfeit::undo, [this, moves] {
            session_.rewind(moves);
            interrupt({});
        });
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
        question_ = {deal.position ? Forfeit::position : Forfeit::same_deal, [this, deal] {
                         session_.begin(deal);
                         interrupt({});
                     }};
        if (!session_.spoils_a_game(deal)) {
            confirm();
        }
    }
    /// Goes on with a deal if it has been begun, and else begins it.
    void take_up(const typename Kind::Deal& deal) {
        switch_to(deal.mode, deal.seed);
        const auto& earlier = session_.earlier();
        const auto begun = std::ranges::find(earlier, deal, &Session<Kind>::Match::deal);
        if (session_.match().deal != deal) {
            begun != earlier.end() ? resume(static_cast<std::size_t>(begun - earlier.begin()))
                                   : begin(deal);
        }
    }
    void switch_to(const typename Kind::Mode& mode, std::uint64_t seed) {
        session_.switch_to(mode, seed);
        interrupt({});
    }

    void hint() {
        if (!Kind::is_over(game())) {
            ask_first(Forfeit::hint, [this] {
                coach_.hint(game(), preferences());
                advance(0);
            });
        }
    }
    void autoplay() {
        if (!Kind::is_over(game())) {
            ask_first(Forfeit::autoplay, [this] {
                coach_.autoplay(game(), preferences());
                moves_owed_ = 0;
            });
        }
    }
    /// Cancels the question, and the computer's search, hint or play.
    void stop() {
        question_.reset();
        coach_.stop();
    }

    [[nodiscard]] std::optional<Forfeit> question() const {
        return question_ ? std::optional{question_->forfeit} : std::nullopt;
    }
    void confirm() {
        if (const auto asked = std::exchange(question_, {})) {
            paused_by_player_ = false;
            asked->go_ahead();
        }
    }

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

    /// The board is to be hidden. In a game for a record that is so whenever the clock stands, or
    /// thinking would be free.
    [[nodiscard]] bool paused() const {
        return can_pause() && !clock_running() && (paused_by_player_ || !session_.match().assisted);
    }
    [[nodiscard]] bool can_pause() const {
        return Kind::timed && session_.match().history.played() > 0 && !Kind::is_over(game());
    }
    void toggle_pause() {
        if (can_pause()) {
            stop();
            paused_by_player_ = !paused();
            clock_credit_ = paused_by_player_ ? 0 : longest_thought;
        }
    }

    /// A card says how the game came out, until it is cleared away.
    [[nodiscard]] bool shows_ending() const {
        return Kind::is_over(game()) ? !ending_cleared_ : celebrating_ && Kind::is_win(game());
    }
    void clear_ending() {
        ending_cleared_ = Kind::is_over(game());
        keep_going();
    }

    /// From a win without moves by the computer until the player moves on. In 2048, further moves
    /// do not end it.
    [[nodiscard]] bool celebrating() const { return celebrating_; }
    void keep_going() { celebrating_ = false; }

    /// The latest change, once.
    [[nodiscard]] std::optional<Change<Kind>> take_change() { return std::exchange(change_, {}); }

private:
    struct Question {
        Forfeit forfeit;
        std::function<void()> go_ahead;
    };

    void ask_first(Forfeit forfeit, std::function<void()> go_ahead) {
        question_ = {forfeit, std::move(go_ahead)};
        if (!session_.match().can_set_record()) {
            confirm();
        }
    }

    [[nodiscard]] bool is_own_win() const {
        return Kind::is_win(game()) && !session_.match().computer_moved;
    }

    bool apply(Move move, bool (Session<Kind>::*make)(Move)) {
        const Game before = game();
        if (!(session_.*make)(move)) {
            return false;
        }
        change_ = {move, before};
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
    void interrupt(const Change<Kind>& change) {
        stop();
        change_ = change;
        ending_cleared_ = paused_by_player_ = false;
        celebrating_ = is_own_win();
        if (!change.move || Kind::is_over(game())) {
            pause_clock();
        }
    }

    Session<Kind> session_;
    Coach coach_;
    std::optional<Change<Kind>> change_;
    std::optional<Question> question_;
    bool celebrating_;
    bool ending_cleared_ = false;
    bool paused_by_player_ = false;
    double clock_credit_ = 0;
    double moves_owed_ = 0;
};

} // namespace tessera::games

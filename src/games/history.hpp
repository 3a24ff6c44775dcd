#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace tessera::games {

/// Unlimited undo and redo for a game whose moves are the pure function
/// `std::optional<State> play(const State&, Move)`.
///
/// It keeps every move but only an occasional state, and replays from there, so that a game of
/// millions of moves takes a few megabytes.
template <class State, class Move>
class History {
public:
    explicit History(const State& start) : checkpoints_{start}, now_{start} {}

    [[nodiscard]] const State& start() const { return checkpoints_.front(); }
    [[nodiscard]] const State& now() const { return now_; }

    /// Every move, the undone ones included.
    [[nodiscard]] std::span<const Move> moves() const { return moves_; }
    /// How many of moves() lead to now().
    [[nodiscard]] std::size_t played() const { return played_; }

    [[nodiscard]] std::optional<Move> last_move() const {
        return played_ > 0 ? std::optional{moves_[played_ - 1]} : std::nullopt;
    }
    /// The move that redo would make.
    [[nodiscard]] std::optional<Move> next_move() const {
        return played_ < moves_.size() ? std::optional{moves_[played_]} : std::nullopt;
    }

    /// Plays a move and forgets the undone ones. An illegal move changes nothing and gives false.
    bool push(Move move) {
        std::optional<State> next = play(now_, move);
        if (!next) {
            return false;
        }
        moves_.resize(played_++);
        moves_.push_back(move);
        while (checkpoints_.size() > (played_ - 1) / checkpoint_interval + 1) {
            checkpoints_.pop_back();
        }
        now_ = *std::move(next);
        if (played_ % checkpoint_interval == 0) {
            checkpoints_.push_back(now_);
        }
        return true;
    }

    /// Goes to the state after the first `count` of moves().
    void seek(std::size_t count) {
        played_ = count - count % checkpoint_interval;
        now_ = checkpoints_.at(count / checkpoint_interval);
        for (; played_ < count; ++played_) {
            now_ = play(now_, moves_.at(played_)).value();
        }
    }

private:
    static constexpr std::size_t checkpoint_interval = 128;

    std::vector<Move> moves_;
    std::vector<State> checkpoints_;
    std::size_t played_ = 0;
    State now_;
};

} // namespace tessera::games

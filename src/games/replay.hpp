#pragma once

#include "games/controller.hpp"

namespace tessera::games {

/// Plays a copy of a game back, so that watching changes nothing.
template <class Kind>
class Replay {
public:
    using Recording = History<typename Kind::Game, typename Kind::Move>;

    /// It starts playing after `from` moves, and ends where `recording` stands.
    explicit Replay(Recording recording, std::size_t from = 0)
        : recording_{std::move(recording)}, length_{recording_.played()} {
        seek(from);
        toggle();
    }

    [[nodiscard]] const typename Kind::Game& game() const { return recording_.now(); }
    [[nodiscard]] std::size_t played() const { return recording_.played(); }
    [[nodiscard]] std::size_t length() const { return length_; }
    [[nodiscard]] bool playing() const { return playing_ && played() < length_; }

    /// Pauses, or plays: from the start if it is at the end.
    void toggle() {
        const bool was_playing = playing();
        if (played() == length_) {
            seek(0);
        }
        playing_ = !was_playing;
        moves_owed_ = 0;
    }
    /// Pauses there.
    void seek(std::size_t moves) {
        go_to(moves);
        playing_ = false;
    }
    /// Lets the time of so many moves pass.
    void advance(double moves) {
        if (playing()) {
            moves_owed_ += moves;
            const auto due = static_cast<std::size_t>(moves_owed_);
            moves_owed_ -= static_cast<double>(due);
            if (due > 0) {
                go_to(played() + due);
            }
        }
    }

    /// The latest change, once.
    [[nodiscard]] std::optional<Change<Kind>> take_change() { return std::exchange(change_, {}); }

private:
    void go_to(std::size_t moves) {
        moves = std::min(moves, length_);
        change_ = {moves == played() + 1 ? recording_.next_move() : std::nullopt, game()};
        recording_.seek(moves);
    }

    Recording recording_;
    std::size_t length_;
    bool playing_ = false;
    double moves_owed_ = 0;
    std::optional<Change<Kind>> change_;
};

} // namespace tessera::games

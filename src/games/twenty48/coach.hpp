#pragma once

#include "games/preferences.hpp"
#include "games/twenty48/advisor.hpp"
#include "games/twenty48/game.hpp"
#include "support/job.hpp"

#include <deque>
#include <variant>

namespace tessera::games::twenty48 {

/// Gives hints and plays, thinking on another thread. Stop it when the game changes under it.
class Coach {
public:
    void hint(const Game& game, const Preferences& preferences);
    void autoplay(const Game& game, const Preferences& preferences);
    void stop();
    /// Collects what the other thread has found, and keeps it ahead of the game.
    void update(const Preferences& preferences);

    /// From 0 to 1, while the player waits for a search.
    [[nodiscard]] std::optional<double> progress() const;
    [[nodiscard]] const std::optional<Advice>& advice() const { return advice_; }
    [[nodiscard]] bool playing() const { return horizon_.has_value(); }
    /// A hint is on show or a move is ready.
    [[nodiscard]] bool has_helped() const { return advice_ || !planned_.empty(); }
    /// The next move to play, if it is ready.
    [[nodiscard]] std::optional<Direction> take_move();

private:
    struct Plan {
        std::vector<Direction> moves;
        Game end;
    };
    /// A plan while it is playing, and otherwise a hint.
    using Thought = std::variant<Advice, Plan>;

    Plan plan_ahead(const Game& game, int count, const Budget& each);

    /// The job uses it, so it is declared first.
    Advisor advisor_;
    Job<Thought> job_;
    std::optional<Advice> advice_;
    std::deque<Direction> planned_;
    /// The game as it will be after the planned moves.
    std::optional<Game> horizon_;
};

} // namespace tessera::games::twenty48

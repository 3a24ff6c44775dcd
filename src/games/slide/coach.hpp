#pragma once

#include "games/preferences.hpp"
#include "games/slide/game.hpp"
#include "games/slide/solver.hpp"
#include "support/job.hpp"

namespace tessera::games::slide {

/// Gives hints and plays a solution, searching on another thread. Stop it when the game changes
/// under it. It keeps its last solution, and searches again only to do better or if the player
/// has strayed from it.
class Coach {
public:
    void hint(const Game& game, const Preferences& preferences);
    void autoplay(const Game& game, const Preferences& preferences);
    void stop();
    /// Collects what the other thread has found.
    void update(const Preferences& preferences);

    /// From 0 to 1, while the player waits for a search.
    [[nodiscard]] std::optional<double> progress() const { return job_.progress(); }
    /// The moves to the goal. Empty unless a hint is on show or they are being played.
    [[nodiscard]] std::span<const Move> rest() const { return rest_; }
    /// No way to the goal is shorter than rest().
    [[nodiscard]] bool optimal() const { return solution_.optimal(); }
    [[nodiscard]] bool playing() const { return playing_; }
    [[nodiscard]] bool has_helped() const { return !rest_.empty(); }
    /// The next move to play, if it is ready.
    [[nodiscard]] std::optional<Move> take_move();

private:
    void consult(const Game& game, double seconds);

    /// The job uses it, so it is declared first.
    Solver solver_;
    Job<Solution> job_;
    double job_seconds_ = 0;

    Board goal_;
    Solution solution_;
    /// The time that was allowed for finding `solution_`.
    double solution_seconds_ = 0;
    std::span<const Move> rest_;
    bool playing_ = false;
};

} // namespace tessera::games::slide

#include "games/slide/coach.hpp"

namespace tessera::games::slide {
namespace {

/// A search that cannot end in a proof uses all its time, and a hint should come quickly.
constexpr double unproved_hint_seconds = 0.4;

} // namespace

void Coach::hint(const Game& game, const Preferences& preferences) {
    const bool provable = OptimalSolver::handles(game.mode.goal);
    consult(game, provable ? preferences.solve_seconds : unproved_hint_seconds);
}

void Coach::autoplay(const Game& game, const Preferences& preferences) {
    consult(game, preferences.solve_seconds);
    playing_ = true;
}

void Coach::stop() {
    job_.cancel();
    rest_ = {};
    playing_ = false;
}

void Coach::consult(const Game& game, double seconds) {
    stop();
    if (goal_ != game.mode.goal) {
        goal_ = game.mode.goal;
        solution_ = {};
    }
    if (solution_.optimal() || seconds <= solution_seconds_) {
        rest_ = solution_.rest_from(game.board);
    }
    if (rest_.empty()) {
        job_seconds_ = seconds;
        job_.start([this, game, seconds](const ProgressListener& listener) {
            return solver_.solve(game.board, game.mode.goal,
                                 {.seconds = seconds, .listener = listener});
        });
    }
}

void Coach::update(const Preferences& /*preferences*/) {
    std::optional<Solution> found = job_.take();
    if (!found) {
        return;
    }
    solution_seconds_ = job_seconds_;
    const Board board = found->start;
    const std::size_t known = solution_.rest_from(board).size();
    if (known == 0 || found->clicks.size() <= known) {
        solution_ = std::move(*found);
    }
    rest_ = solution_.rest_from(board);
}

std::optional<Move> Coach::take_move() {
    if (!playing_ || rest_.empty()) {
        return std::nullopt;
    }
    return std::exchange(rest_, rest_.subspan(1)).front();
}

} // namespace tessera::games::slide

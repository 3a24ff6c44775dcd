#include "games/twenty48/coach.hpp"

namespace tessera::games::twenty48 {
namespace {

constexpr double hint_seconds = 0.25;
/// Longer thought gains little, and would keep a core busy during slow play.
constexpr double longest_move_seconds = 0.02;
/// Fast play is planned in batches, so that it is not held to a move a frame.
constexpr int plans_per_second = 10;

} // namespace

void Coach::hint(const Game& game, const Preferences& /*preferences*/) {
    stop();
    job_.start([this, game](const ProgressListener& listener) -> Thought {
        return advisor_.advise(game.board, game.rules,
                               {.seconds = hint_seconds, .listener = listener});
    });
}

void Coach::autoplay(const Game& game, const Preferences& preferences) {
    stop();
    horizon_ = game;
    update(preferences);
}

void Coach::stop() {
    job_.cancel();
    advice_.reset();
    planned_.clear();
    horizon_.reset();
}

void Coach::update(const Preferences& preferences) {
    if (const std::optional<Thought> thought = job_.take(); thought && !playing()) {
        advice_ = std::get<Advice>(*thought);
    } else if (thought) {
        const auto& [moves, end] = std::get<Plan>(*thought);
        planned_.insert(planned_.end(), moves.begin(), moves.end());
        horizon_ = end;
    }
    const int count = 1 + preferences.moves_per_second / plans_per_second;
    if (horizon_ && !job_.active() && std::ssize(planned_) <= count && !is_lost(horizon_->board)) {
        const double seconds = std::min(longest_move_seconds, 1.0 / preferences.moves_per_second);
        job_.start(
            [this, game = *horizon_, count, seconds](const ProgressListener& listener) -> Thought {
                return plan_ahead(game, count, {.seconds = seconds, .listener = listener});
            });
    }
}

std::optional<double> Coach::progress() const {
    return playing() ? std::nullopt : job_.progress();
}

std::optional<Direction> Coach::take_move() {
    if (planned_.empty()) {
        return std::nullopt;
    }
    const Direction move = planned_.front();
    planned_.pop_front();
    return move;
}

Coach::Plan Coach::plan_ahead(const Game& game, int count, const Budget& each) {
    // The advisor sees only the board, never the generator, so it cannot foresee a new tile.
    Plan plan{.end = game};
    while (std::ssize(plan.moves) < count && !is_lost(plan.end.board) && each.listener(0)) {
        const Advice advice = advisor_.advise(plan.end.board, game.rules, each);
        plan.moves.push_back(advice.candidates.at(0).direction);
        plan.end = play(plan.end, plan.moves.back()).value();
    }
    return plan;
}

} // namespace tessera::games::twenty48

#include "games/twenty48/review.hpp"

#include "games/twenty48/advisor.hpp"
#include "games/twenty48/quick_player.hpp"

#include <cmath>
#include <functional>

namespace tessera::games::twenty48 {
namespace {

constexpr std::size_t most_reviewed_moves = 3000;
/// Every move gets a glance, and the worst few a closer look.
constexpr std::uint64_t glance_work = 30'000;
constexpr std::uint64_t close_look_work = 600'000;
constexpr std::size_t suspects = 12;
constexpr std::size_t mistakes_shown = 3;
/// A move of more merit than this is a matter of taste.
constexpr float least_sound_merit = 0.8F;

/// Fills in the better move and the cost, which is 0 if the move was sound.
void judge(Advisor& advisor, Rules rules, std::uint64_t work, Mistake& move) {
    const Advice advice = advisor.advise(move.board, rules, {.work = work});
    // A Cascade key press that slides nothing is not among the candidates.
    const auto played = std::ranges::find(advice.candidates, move.played, &Candidate::direction);
    move.cost = 0;
    if (played != advice.candidates.end() && played->merit < least_sound_merit) {
        move.better = advice.candidates.front().direction;
        move.cost = advice.candidates.front().outlook - played->outlook;
    }
}

void keep_costliest(std::vector<Mistake>& moves, std::size_t count) {
    std::erase_if(moves, [](const Mistake& move) { return move.cost <= 0; });
    std::ranges::stable_sort(moves, std::greater{}, &Mistake::cost);
    moves.resize(std::min(moves.size(), count));
}

std::int64_t points_lost(const Mistake& move, Rules rules) {
    const double lead = points_to_come(move.board, rules, move.better) -
                        points_to_come(move.board, rules, move.played);
    if (lead < 1) {
        return 0;
    }
    const double unit = std::pow(10, std::max(0.0, std::floor(std::log10(lead)) - 1));
    return std::llround(std::round(lead / unit) * unit);
}

} // namespace

std::vector<Mistake> costliest_moves(Game game, std::span<const Direction> moves,
                                     const ProgressListener& listener) {
    std::vector<Mistake> found;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (index + most_reviewed_moves >= moves.size()) {
            found.push_back({index, game.board, moves[index]});
        }
        game = play(game, moves[index]).value();
    }
    Advisor advisor;
    double progress = 0;
    for (const auto& [work, kept] :
         {std::pair{glance_work, suspects}, std::pair{close_look_work, mistakes_shown}}) {
        for (Mistake& move : found) {
            progress += 0.35 / static_cast<double>(found.size());
            if (!listener(progress)) {
                return {};
            }
            judge(advisor, game.rules, work, move);
        }
        keep_costliest(found, kept);
    }
    for (Mistake& move : found) {
        progress += 0.1;
        if (!listener(progress)) {
            return {};
        }
        move.points = points_lost(move, game.rules);
    }
    std::ranges::stable_sort(found, std::greater{}, &Mistake::points);
    return found;
}

} // namespace tessera::games::twenty48

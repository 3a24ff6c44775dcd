#include "games/slide/solver.hpp"

#include "games/slide/beam_search.hpp"
#include "games/slide/goal.hpp"
#include "games/slide/staged_solver.hpp"

namespace tessera::games::slide {
namespace {

constexpr std::size_t first_beam_width = 100;
constexpr std::size_t proof_beam_width = 600;
constexpr std::size_t beam_growth = 8;
/// A beam keeps four bytes for each position at each depth, and about 300 for those at the last.
constexpr std::size_t max_beam_positions = 60'000'000;
constexpr std::size_t max_beam_width = 500'000;

int length_of(const Solution& solution) {
    return static_cast<int>(solution.clicks.size());
}

/// Tries one beam search for a shorter solution.
void shorten(Solution& best, const Board& goal, std::size_t width, Meter& meter) {
    if (best.optimal()) {
        return;
    }
    auto [clicks, exhaustive] = beam_search(best.start, goal, {width, length_of(best)}, meter);
    Board reached = best.start;
    for (const Move move : clicks) {
        reached = moved(reached, move);
    }
    const Clicks rest = solve_in_stages(reached, goal);
    clicks.insert(clicks.end(), rest.begin(), rest.end());
    if (clicks.size() < best.clicks.size()) {
        best.clicks = std::move(clicks);
    }
    if (exhaustive) {
        best.lower_bound = length_of(best);
    }
}

/// Narrow beams settle easy boards at once. When they stop being cheap, the widest beam that the
/// budget allows is the best use of it.
void widen(Solution& best, const Board& goal, Meter& meter) {
    for (std::size_t width = first_beam_width; !best.optimal() && !meter.exhausted();) {
        const std::size_t widest =
            std::min(max_beam_width, max_beam_positions / best.clicks.size());
        shorten(best, goal, std::min(width, widest), meter);
        if (width >= widest) {
            return;
        }
        const bool room_for_two_more = meter.spent() * beam_growth * beam_growth < 1;
        width = room_for_two_more ? width * beam_growth : widest;
    }
}

} // namespace

std::span<const Move> Solution::rest_from(const Board& board) const {
    std::span<const Move> rest;
    Board passed = start;
    // The last match counts, so that following the rest makes progress even round a loop.
    for (std::size_t done = 0; done < clicks.size(); ++done) {
        if (passed == board) {
            rest = std::span{clicks}.subspan(done);
        }
        passed = moved(passed, clicks[done]);
    }
    return rest;
}

void Solver::prove(Solution& best, const Board& goal, Meter& meter) {
    // A beam gives a good answer in case the proof runs out of time, and when that answer is
    // optimal it spares the proof its last and longest round.
    shorten(best, goal, proof_beam_width, meter);
    if (best.optimal()) {
        return;
    }
    if (!optimal_ || optimal_->goal() != goal) {
        optimal_ = OptimalSolver::prepare(goal, meter);
    }
    if (optimal_) {
        auto [clicks, lower_bound] = optimal_->solve(best.start, length_of(best), meter);
        best.lower_bound = lower_bound;
        if (clicks) {
            best.clicks = *std::move(clicks);
        }
    }
}

Solution Solver::solve(const Board& board, const Board& goal, const Budget& budget) {
    require_solvable(board, goal);
    if (board == goal) {
        return {board};
    }
    if (const auto drag = closing_drag(goal)) {
        Solution solution = solve(board, moved(goal, {drag->to, drag->from}), budget);
        solution.clicks.push_back(*drag);
        solution.lower_bound = manhattan_bound(board, goal);
        return solution;
    }
    Meter meter{budget};
    Solution best{board, solve_in_stages(board, goal), manhattan_bound(board, goal)};
    if (OptimalSolver::handles(goal)) {
        prove(best, goal, meter);
    } else {
        widen(best, goal, meter);
    }
    return best;
}

} // namespace tessera::games::slide

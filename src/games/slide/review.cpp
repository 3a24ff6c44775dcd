#include "games/slide/review.hpp"

#include "games/slide/solver.hpp"

namespace tessera::games::slide {

Review review(Game game, std::span<const Move> moves, const Budget& each) {
    const std::size_t count = std::clamp<std::size_t>(moves.size() / 4, 1, 12);
    Review result;
    std::vector<Board> boards{game.board};
    for (std::size_t done = 0; result.stretches.size() < count;) {
        Stretch stretch{.moves_before = done, .steps_before = game.steps};
        for (; done < moves.size() * boards.size() / count; ++done) {
            result.idle_clicks += moves[done].from == moves[done].to ? 1 : 0;
            game = play(game, moves[done]).value();
        }
        stretch.steps = game.steps - stretch.steps_before;
        result.stretches.push_back(stretch);
        boards.push_back(game.board);
    }

    // Backwards, since the player's steps and then the best way on are a way to the goal too.
    Solver solver;
    for (std::size_t index = count + 1; index-- > 0;) {
        if (index < count && boards[index] == boards[index + 1]) {
            result.stretches[index].wasted = result.stretches[index].steps;
            continue;
        }
        Budget budget = each;
        budget.listener = [&](double share) {
            return each.listener((static_cast<double>(count - index) + share) /
                                 static_cast<double>(count + 1));
        };
        const Solution found = solver.solve(boards[index], game.mode.goal, budget);
        int left = static_cast<int>(found.clicks.size());
        if (index < count) {
            Stretch& stretch = result.stretches[index];
            left = std::min(left, stretch.steps + result.shortest);
            stretch.wasted = stretch.steps + result.shortest - left;
        }
        result.shortest = left;
        // With two gaps the solver's proof covers clicks, and a drag might do better.
        result.proved = left == found.lower_bound && game.board.count(0) == 1;
    }
    return result;
}

} // namespace tessera::games::slide

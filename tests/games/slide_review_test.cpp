#include "catch.hpp"
#include "games/slide/notation.hpp"
#include "games/slide/review.hpp"
#include "games/slide/solver.hpp"

namespace tessera::games::slide {

TEST_CASE("a review finds the stretch in which steps were wasted") {
    const Game game = start(parse_deal("3x3 strict board 8 6 7  2 5 4  3 0 1"));
    Clicks moves = Solver{}.solve(game.board, game.mode.goal, {}).clicks;
    REQUIRE(moves.size() == 31);
    // After thirteen moves: back, forth again, and two clicks that move nothing.
    moves.insert(moves.begin() + 13,
                 {Move{moves[12].to, moves[12].from}, moves[12], Move{}, Move{}});

    const Review found = review(game, moves, {});
    CHECK(found.shortest == 31);
    CHECK(found.proved);
    CHECK(found.idle_clicks == 2);
    REQUIRE(found.stretches.size() == 8);
    for (const Stretch& stretch : found.stretches) {
        CHECK(stretch.wasted == (stretch.moves_before == 13 ? 4 : 0));
    }
}

TEST_CASE("the review of a deal that ran out of steps counts them all as wasted") {
    const Game game = start(parse_deal("3x3 strict board 1 2 3  4 5 6  7 0 8"));
    const Review found = review(game, std::vector<Move>(step_limit + 1), {});
    CHECK(found.shortest == 1);
    int wasted = 0;
    for (const Stretch& stretch : found.stretches) {
        wasted += stretch.wasted;
    }
    CHECK(wasted == step_limit + 1);
}

} // namespace tessera::games::slide

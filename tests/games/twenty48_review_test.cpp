#include "catch.hpp"
#include "games/twenty48/notation.hpp"
#include "games/twenty48/review.hpp"

namespace tessera::games::twenty48 {

TEST_CASE("a review names the move that threw the game away, and passes the better one") {
    // Up or down joins the two 256s. Sliding left parts them, and ends the game.
    const Game game = start(parse_deal("2 4 8 16  4 8 16 32  8 256 32 64  0 256 64 128"));
    const std::array fatal{Direction::left};
    const std::vector<Mistake> mistakes = costliest_moves(game, fatal);
    REQUIRE(mistakes.size() == 1);
    CHECK(mistakes[0].board == game.board);
    CHECK(mistakes[0].played == Direction::left);
    CHECK((mistakes[0].better == Direction::up || mistakes[0].better == Direction::down));
    CHECK(mistakes[0].points >= 510); // Joining them scores 512 by itself.
    CHECK(costliest_moves(game, std::array{mistakes[0].better}).empty());
    CHECK(costliest_moves(game, fatal, [](double) { return false; }).empty());
}

} // namespace tessera::games::twenty48

#include "catch.hpp"
#include "games/boards.hpp"
#include "games/slide/notation.hpp"

#include <map>

namespace tessera::games::slide {

TEST_CASE("a clicked tile takes the first gap of up, left, right and down") {
    const auto gap_taken = [](std::string_view tiles) {
        return click(parse_board(tiles, {3, 3}), 4)->to;
    };
    CHECK(gap_taken("1 0 2  0 3 4  5 6 7") == 1);
    CHECK(gap_taken("1 2 3  0 4 0  5 6 7") == 3);
    CHECK(gap_taken("1 2 3  4 5 0  6 0 7") == 5);
    CHECK(gap_taken("0 1 2  3 4 5  6 0 7") == 7);
    CHECK_FALSE(click(parse_board("1 2 3  0 4 5  6 7 8", {3, 3}), 2));
}

TEST_CASE("a drag may choose the gap that a click would not") {
    const Game game = start(parse_deal("3x3 strict board 1 0 2  3 4 0  5 6 7"));
    CHECK(click_move(game, 4) == Move{4, 1});
    CHECK(drag_move(game, 4, Direction::right) == Move{4, 5});
}

TEST_CASE("outside strict counting a click slides a run, and an idle one is free") {
    const Game game = start(parse_deal("3x3 free board 1 2 3  4 5 6  0 7 8"));
    const Game after = play(game, click_move(game, 8)).value();
    CHECK(after.won());
    CHECK(after.steps == 2);
    CHECK_FALSE(play(after, click_move(after, 7)));
    CHECK_FALSE(play(game, click_move(game, 4)));
}

TEST_CASE("under strict counting every click is a step, and step 2009 loses") {
    Game game = start(parse_deal("3x3 strict board 1 2 3  4 5 6  0 7 8"));
    const Board dealt = game.board;
    while (game.steps < 2006) {
        game = play(game, click_move(game, game.steps % 2 == 0 ? 8 : 6)).value();
    }
    CHECK(game.board == dealt);
    const auto finish = [](Game from) {
        from = play(from, click_move(from, 7)).value();
        return play(from, click_move(from, 8)).value();
    };
    CHECK(finish(game).won());
    const Game late = finish(play(game, click_move(game, 0)).value());
    CHECK(late.steps == 2009);
    CHECK(late.lost());
    CHECK_FALSE(late.won());
    CHECK_FALSE(play(late, click_move(late, 7)));
}

TEST_CASE("arrow keys fill the gap that the last move left, or the other one") {
    Game game = start(parse_deal("3x3 board 0 1 2  3 4 5  6 0 7"));
    CHECK(key_move(game, Direction::left, false) == Move{1, 0});
    CHECK_FALSE(key_move(game, Direction::right, false));
    game = play(game, key_move(game, Direction::down, true).value()).value();
    CHECK(key_move(game, Direction::left, false) == Move{5, 4});
}

TEST_CASE("the goals count along rows, columns, a snake and a spiral") {
    const auto goal_is = [](Order order, std::string_view tiles) {
        const Board goal = make_goal({4, 3}, 2, order);
        return goal == parse_board(tiles, {4, 3}) && order_of(goal) == order;
    };
    CHECK(goal_is(Order::rows, "1 2 3 4  5 6 7 8  9 10 0 0"));
    CHECK(goal_is(Order::columns, "1 4 7 10  2 5 8 0  3 6 9 0"));
    CHECK(goal_is(Order::snake, "1 2 3 4  8 7 6 5  9 10 0 0"));
    CHECK(goal_is(Order::spiral, "1 2 3 4  10 0 0 5  9 8 7 6"));
    CHECK_FALSE(order_of(parse_board("3 0 1 2", {2, 2})));
}

TEST_CASE("resizing keeps the goal's order, and is strict only for Forty") {
    const Mode small = resized({make_goal({7, 6}, 2, Order::spiral), true}, {4, 4}, 1);
    CHECK(small == Mode{make_goal({4, 4}, 1, Order::spiral), false});
    CHECK(resized(small, {7, 6}, 2).strict);
}

TEST_CASE("a shuffle is any solvable board but the goal, with equal chance") {
    // With one gap half of the 720 arrangements are solvable; with two, all of the 360.
    const Board goal = make_goal({3, 2}, GENERATE(1, 2), GENERATE(Order::rows, Order::snake));
    constexpr int outcomes = 359;
    constexpr double expected = 50;
    std::map<std::string, int> counts;
    for (std::uint64_t seed = 0; seed < outcomes * static_cast<std::uint64_t>(expected); ++seed) {
        const Board board = start({{goal}, seed}).board;
        REQUIRE(board != goal);
        ++counts[{board.tiles().begin(), board.tiles().end()}];
    }
    REQUIRE(counts.size() == outcomes);
    double chi_squared = 0;
    for (const auto& [board, count] : counts) {
        chi_squared += (count - expected) * (count - expected) / expected;
    }
    CHECK(chi_squared < outcomes + 4 * std::sqrt(2 * outcomes));
}

TEST_CASE("Forty's shuffle reaches every cell, the last four too") {
    constexpr int trials = 10'000;
    std::array<int, 42> holds_forty{};
    for (std::uint64_t seed = 0; seed < trials; ++seed) {
        ++holds_forty.at(start({.seed = seed}).board.find(40));
    }
    for (const int count : holds_forty) {
        CHECK(is_plausible(count, trials, 1.0 / 42));
    }
}

} // namespace tessera::games::slide

#include "catch.hpp"
#include "games/twenty48/advisor.hpp"
#include "games/twenty48/notation.hpp"
#include "games/twenty48/packed_model.hpp"
#include "games/twenty48/plain_model.hpp"

#include <set>

namespace tessera::games::twenty48 {

TEST_CASE("the row tables agree with the rules") {
    const Rules rules = GENERATE(Rules::standard, Rules::cascade);
    const PackedModel& model = PackedModel::of(rules);
    Random random{2};
    for (int trial = 0; trial < 2000; ++trial) {
        const int top = random.between(2, 11);
        Board board{{4, 4}};
        std::ranges::generate(board.tiles(), [&] { return random.between(0, top); });
        const std::uint64_t state = PackedModel::encode(board);

        std::multiset<std::uint64_t> expected;
        for (const Direction direction : directions) {
            if (const auto slid = slide(board, direction, rules)) {
                const std::uint64_t after = PackedModel::encode(slid->board);
                const bool across = direction == Direction::left || direction == Direction::right;
                expected.insert(across ? after : PackedModel::transposed(after));
            }
        }
        std::multiset<std::uint64_t> found;
        model.for_each_slide(state, [&](std::uint64_t after) { found.insert(after); });
        REQUIRE(found == expected);
        REQUIRE(PackedModel::count_empty(state) == board.count(0));
        REQUIRE(model.appraise(state) == Approx(PlainModel::appraise(board)).margin(2));
    }
}

TEST_CASE("the advisor ranks the legal moves, and has none when the game is over") {
    Advisor advisor;
    const Advice advice =
        advisor.advise(parse_board("8 4 2  0 0 0  0 0 0"), Rules::standard, {.work = 1000});
    REQUIRE(advice.candidates.size() == 1);
    CHECK(advice.candidates[0].direction == Direction::down);
    CHECK(advice.candidates[0].merit == 1);
    CHECK(advisor.advise(parse_board("2 4 2  4 2 4  2 4 2"), Rules::standard, {.work = 1000})
              .candidates.empty());
}

TEST_CASE("the advisor avoids a move that loses for certain") {
    // Right leaves a gap between 64 and 8, where no new tile can merge. Down pairs two 64s.
    const Board board = parse_board("512 256 128 64  16 32 64 128  64 16 8 2  8 32 4 0");
    const Advice advice = Advisor{}.advise(board, Rules::standard, {.work = 100'000});
    REQUIRE(advice.candidates.size() == 2);
    CHECK(advice.candidates[0].direction == Direction::down);
    CHECK(advice.candidates[1].merit < 0.1);
}

TEST_CASE("the advisor merges tiles that do not fit in four bits") {
    const Board board = parse_board("32768 32768 8 4  2 4 16 2  4 2 8 4  2 4 2 0");
    CHECK_FALSE(PackedModel::fits(board));
    const Advice advice = Advisor{}.advise(board, Rules::standard, {.work = 20'000});
    CHECK(top_rank(advice.candidates.at(0).slide.board) == 16);
}

TEST_CASE("the advisor keeps a game going under both rules, on small boards and large") {
    const Rules rules = GENERATE(Rules::standard, Rules::cascade);
    // Random play on 4x4 ends after about 120 moves, and on 3x3 after about 40.
    using Trial = std::pair<BoardShape, int>;
    const auto [shape, moves] = GENERATE(Trial{{3, 3}, 100}, Trial{{4, 4}, 1000}, Trial{{5, 5}, 40},
                                         Trial{{8, 8}, 10}, Trial{{3, 4}, 120});
    CAPTURE(name(rules), shape.width, shape.height);
    Advisor advisor;
    Game game = start({{rules, shape}, 1});
    for (int move = 0; move < moves; ++move) {
        const Advice advice = advisor.advise(game.board, rules, {.work = 4000});
        REQUIRE_FALSE(advice.candidates.empty());
        game = play(game, advice.candidates.front().direction).value();
    }
}

TEST_CASE("more work looks deeper, and no time at all still gives a move") {
    const Board board = parse_board("128 64 8 2  16 4 2 0  4 2 0 0  2 0 0 0");
    Advisor advisor;
    const Advice hasty = advisor.advise(board, Rules::standard, {.seconds = 0});
    CHECK(hasty.candidates.size() == 2);
    CHECK(advisor.advise(board, Rules::standard, {.work = 200'000}).depth > hasty.depth + 1);
}

} // namespace tessera::games::twenty48

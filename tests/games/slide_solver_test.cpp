#include "catch.hpp"
#include "games/boards.hpp"
#include "games/slide/notation.hpp"

#include <deque>
#include <set>

namespace tessera::games::slide {
namespace {

/// The fewest clicks that solve a board, found by trying them all.
std::optional<int> fewest_clicks(const Board& start, const Board& goal) {
    std::set<std::string> seen;
    for (std::deque<std::pair<Board, int>> queue{{start, 0}}; !queue.empty(); queue.pop_front()) {
        const auto [board, clicks] = queue.front();
        if (board == goal) {
            return clicks;
        }
        if (!seen.emplace(board.tiles().begin(), board.tiles().end()).second) {
            continue;
        }
        for (Cell cell = 0; cell < board.area(); ++cell) {
            if (const auto move = click(board, cell)) {
                queue.emplace_back(moved(board, *move), clicks + 1);
            }
        }
    }
    return std::nullopt;
}

Board jumbled(Board board, Random& random) {
    auto tiles = board.tiles();
    random.shuffle(tiles);
    return board;
}

} // namespace

TEST_CASE("on small boards the solver and the parity test agree with an exhaustive search") {
    const BoardShape shape = GENERATE(BoardShape{2, 2}, BoardShape{3, 2}, BoardShape{2, 3});
    const int gaps = GENERATE(1, 2);
    Random random{3};
    for (int trial = 0; trial < 25; ++trial) {
        const Board goal = jumbled(make_goal(shape, gaps, Order::rows), random);
        const Board board = jumbled(goal, random);
        CAPTURE(to_string(Deal{.mode = {goal}, .position = board}));
        const std::optional<int> fewest = fewest_clicks(board, goal);
        if (closing_drag(goal) && board != goal) {
            REQUIRE_FALSE(fewest);
            continue;
        }
        REQUIRE(is_solvable(board, goal) == fewest.has_value());
        if (!fewest) {
            REQUIRE_THROWS_WITH(Solver{}.solve(board, goal, {}), mentions("parity"));
            continue;
        }
        const Solution solution = Solver{}.solve(board, goal, {});
        REQUIRE(replays(solution, goal));
        REQUIRE(solution.optimal());
        REQUIRE(solution.lower_bound == *fewest);
    }
}

TEST_CASE("every size, number of gaps and goal is solved by clicks, whatever the budget") {
    Random random{4};
    for (int width = min_side; width <= max_side; ++width) {
        for (int height = min_side; height <= max_side; ++height) {
            for (const int gaps : {1, 2}) {
                const auto order = static_cast<Order>(random.below(order_names.size()));
                Board goal = make_goal({width, height}, gaps, order);
                goal = random.one_in(3) ? jumbled(goal, random) : goal;
                const Board board = shuffled(goal, random);
                CAPTURE(to_string(Deal{.mode = {goal}, .position = board}));
                const Budget budget =
                    random.one_in(2) ? Budget{.seconds = 0} : Budget{.work = 9000};
                const Solution solution = Solver{}.solve(board, goal, budget);
                REQUIRE(replays(solution, goal));
                REQUIRE(solution.lower_bound >= manhattan_bound(board, goal));
                REQUIRE(solution.lower_bound <= std::ssize(solution.clicks));
            }
        }
    }
}

TEST_CASE("a goal is reached wherever its two gaps are") {
    const BoardShape shape = GENERATE(BoardShape{2, 2}, BoardShape{2, 4}, BoardShape{4, 2},
                                      BoardShape{3, 3}, BoardShape{4, 4});
    Random random{5};
    for (Cell first = 0; first < shape.area(); ++first) {
        for (Cell second = first + 1; second < shape.area(); ++second) {
            Board goal{shape};
            Tile next = 1;
            for (Cell cell = 0; cell < shape.area(); ++cell) {
                goal[cell] = cell == first || cell == second ? 0 : next++;
            }
            CAPTURE(to_string(Mode{goal}));
            REQUIRE(replays(Solver{}.solve(shuffled(goal, random), goal, {.work = 200}), goal));
        }
    }
}

TEST_CASE("the two hardest 8-puzzles take 31 moves") {
    const Board goal = make_goal({3, 3}, 1, Order::rows);
    Solver solver;
    for (const char* tiles : {"8 6 7  2 5 4  3 0 1", "6 4 7  8 5 0  3 2 1"}) {
        const Solution solution = solver.solve(parse_board(tiles, {3, 3}), goal, {});
        CHECK(replays(solution, goal));
        CHECK(solution.optimal());
        CHECK(solution.clicks.size() == 31);
    }
}

TEST_CASE("an optimal solution is as long as that of the way back") {
    // Moves can be taken back, but the two searches have different goals, tables and paths.
    const Board goal = make_goal(GENERATE(BoardShape{4, 4}, BoardShape{5, 2}), 1, Order::spiral);
    const Board board = start({{goal}, 3}).board;
    Solver solver;
    const Solution there = solver.solve(board, goal, {});
    const Solution back = solver.solve(goal, board, {}); // NOLINT(*-suspicious-call-argument)
    CHECK(replays(there, goal));
    CHECK(replays(back, board));
    CHECK(there.optimal());
    CHECK(there.clicks.size() == back.clicks.size());
    CHECK_FALSE(Solver{}.solve(board, goal, {.work = 1000}).optimal());
}

TEST_CASE("work shortens Forty's solutions") {
    const Board goal = Mode{}.goal;
    double length = 0;
    double bound = 0;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const Solution solution =
            Solver{}.solve(start({.seed = seed}).board, goal, {.work = 400'000});
        REQUIRE(replays(solution, goal));
        length += static_cast<double>(solution.clicks.size());
        bound += manhattan_bound(solution.start, goal);
    }
    // Placing the tiles in stages gives about 2.8.
    CHECK(length / bound < 1.7);
}

} // namespace tessera::games::slide

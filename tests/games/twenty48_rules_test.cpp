#include "catch.hpp"
#include "games/boards.hpp"
#include "games/twenty48/notation.hpp"
#include "locations.hpp"

#include <bit>
#include <fstream>
#include <sstream>

namespace tessera::games::twenty48 {
namespace {

/// Four tiles before a slide to the left, four after it, and the score.
using TableRow = std::array<std::uint64_t, 9>;

std::vector<TableRow> slide_table(Rules rules) {
    std::ifstream file{test_data("games/2048-" + std::string{name(rules)} + ".csv")};
    std::vector<TableRow> rows;
    std::string line;
    for (std::getline(file, line); std::getline(file, line);) {
        std::istringstream fields{line};
        for (std::uint64_t& number : rows.emplace_back()) {
            (fields >> number).ignore();
        }
    }
    return rows;
}

/// A board with one line of tiles, which starts at the wall that `direction` points to.
Board board_with_line(std::span<const std::uint64_t> numbers, Direction direction, int line) {
    Board board{{4, 4}};
    for (int i = 0; i < 4; ++i) {
        const std::array cells{4 * i + line, 4 * line + i, 4 * line + 3 - i, 4 * (3 - i) + line};
        board[cells.at(static_cast<std::size_t>(direction))] =
            static_cast<Tile>(numbers[i] == 0 ? 0 : std::countr_zero(numbers[i]));
    }
    return board;
}

} // namespace

TEST_CASE("every row of both slide tables holds in four directions") {
    const Rules rules = GENERATE(Rules::standard, Rules::cascade);
    const std::vector<TableRow> table = slide_table(rules);
    REQUIRE(table.size() == 625);
    for (int index = 0; const TableRow& row : table) {
        const int line = index++ % 4;
        for (const Direction direction : directions) {
            CAPTURE(name(rules), row, name(direction));
            const Board before = board_with_line(std::span{row}.first(4), direction, line);
            const Board after = board_with_line(std::span{row}.subspan(4, 4), direction, line);
            const auto slid = slide(before, direction, rules);
            REQUIRE(slid.has_value() == (before != after));
            REQUIRE(slid.value_or(Slide{before}).board == after);
            REQUIRE(slid.value_or(Slide{}).score == row.back());
        }
    }
}

TEST_CASE("tiles past 32768 merge and score") {
    const Board board = parse_board("32768 32768 65536  0 0 0  0 0 0");
    CHECK(slide(board, Direction::left, Rules::standard)->board ==
          parse_board("65536 65536 0  0 0 0  0 0 0"));
    CHECK(slide(board, Direction::left, Rules::cascade)->score == 65536 + 131072);
}

TEST_CASE("an oblong board slides along its whole length, both ways") {
    const auto wide = [](std::string_view text) { return parse_board(text, BoardShape{5, 3}); };
    const Board board = wide("2 0 0 0 2  0 0 0 0 4  2 0 8 0 4");
    const auto after = [&](Direction way) { return slide(board, way, Rules::standard)->board; };
    CHECK(after(Direction::left) == wide("4 0 0 0 0  4 0 0 0 0  2 8 4 0 0"));
    CHECK(after(Direction::right) == wide("0 0 0 0 4  0 0 0 0 4  0 0 2 8 4"));
    CHECK(after(Direction::up) == wide("4 0 8 0 2  0 0 0 0 8  0 0 0 0 0"));
    CHECK(after(Direction::down) == wide("0 0 0 0 0  0 0 0 0 2  4 0 8 0 8"));
    CHECK(is_lost(wide("2 4 2 4 2  4 2 4 2 4  2 4 2 4 2")));
    CHECK_FALSE(is_lost(wide("2 4 2 4 2  4 2 4 2 8  2 4 2 4 8")));
}

TEST_CASE("the tiles that travel to a cell add up to the tile there") {
    Random random{1};
    for (int trial = 0; trial < 500; ++trial) {
        const Rules rules = random.one_in(2) ? Rules::standard : Rules::cascade;
        const Direction direction = random.pick(directions);
        Board board{{random.between(min_size, max_size), random.between(min_size, max_size)}};
        std::ranges::generate(board.tiles(), [&] { return random.between(0, 3); });
        std::vector<std::uint64_t> sums(board.tiles().size());
        for (const auto [from, to] : travels(board, direction, rules)) {
            sums[to] += face_value(board[from]);
        }
        REQUIRE(sums == face_values(slide(board, direction, rules).value_or(Slide{board}).board));
    }
}

TEST_CASE("a standard move adds one tile, anywhere, and a 4 one time in ten") {
    constexpr int trials = 40'000;
    const Board before = parse_board("0 0 8  0 0 0  0 0 0");
    std::array<int, 9> in_cell{};
    int fours = 0;
    for (std::uint64_t seed = 0; seed < trials; ++seed) {
        const Board board =
            play(start({{Rules::standard, {3, 3}}, seed, before}), Direction::left)->board;
        REQUIRE(board.count(0) == 7);
        ++in_cell.at(std::min(board.find(1), board.find(2)));
        fours += board.count(2);
    }
    CHECK(is_plausible(fours, trials, 0.1));
    for (Cell cell = 1; cell < 9; ++cell) {
        CHECK(is_plausible(in_cell.at(cell), trials, 1.0 / 8));
    }
}

TEST_CASE("a standard game starts with two tiles, and ignores a move that changes nothing") {
    for (int size = min_size; size <= max_size; ++size) {
        CHECK(start({{Rules::standard, {size, size}}, 5}).board.count(0) == size * size - 2);
    }
    CHECK_FALSE(play(start(parse_deal("2 4 0  0 0 0  0 0 0")), Direction::left));
}

TEST_CASE("in Cascade each empty cell becomes a 2 one time in twenty, even if nothing moved") {
    constexpr int trials = 40'000;
    const Board before = parse_board("8 0 0  0 0 0  0 0 0");
    std::array<int, 9> in_cell{};
    int unchanged = 0;
    for (std::uint64_t seed = 0; seed < trials; ++seed) {
        const Board board =
            play(start({{Rules::cascade, {3, 3}}, seed, before}), Direction::left)->board;
        unchanged += board == before ? 1 : 0;
        for (Cell cell = 1; cell < 9; ++cell) {
            in_cell.at(cell) += board[cell];
        }
    }
    CHECK(is_plausible(unchanged, trials, std::pow(0.95, 8)));
    for (Cell cell = 1; cell < 9; ++cell) {
        CHECK(is_plausible(in_cell.at(cell), trials, 0.05));
    }
}

TEST_CASE("Cascade starts with four 2s and then two 4s, half as often in the end cells") {
    constexpr int trials = 40'000;
    std::array<std::array<int, 3>, 16> seen{};
    for (std::uint64_t seed = 0; seed < trials; ++seed) {
        const Board board = start({{Rules::cascade, {4, 4}}, seed}).board;
        for (Cell cell = 0; cell < 16; ++cell) {
            ++seen.at(cell).at(board[cell]);
        }
    }
    for (Cell cell = 0; cell < 16; ++cell) {
        CAPTURE(cell);
        const double missed = cell == 0 || cell == 15 ? 29.0 / 30 : 14.0 / 15;
        CHECK(is_plausible(seen.at(cell)[0], trials, std::pow(missed, 6)));
        CHECK(is_plausible(seen.at(cell)[2], trials, 1 - std::pow(missed, 2)));
    }
}

TEST_CASE("the first 2048 wins, and a full board without a merge is lost") {
    const Game won =
        play(start(parse_deal("1024 1024 0  1024 1024 0  0 0 0")), Direction::up).value();
    CHECK(won.just_won);
    CHECK_FALSE(play(won, Direction::left)->just_won);

    CHECK_FALSE(is_lost(parse_board("2 4 2  4 2 8  2 4 8")));
    const Game lost = start(parse_deal("cascade 2 4 2  4 2 4  2 4 2"));
    CHECK(is_lost(lost.board));
    CHECK_FALSE(play(lost, Direction::left));
}

} // namespace tessera::games::twenty48

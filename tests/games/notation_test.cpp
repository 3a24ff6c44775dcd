#include "catch.hpp"
#include "games/slide/notation.hpp"
#include "games/twenty48/notation.hpp"

namespace tessera::games {

TEST_CASE("a deal reads back as it was written") {
    for (const std::string text :
         {"standard 4x4 seed 18446744073709551615", "cascade 3x3 seed 7: 2 0 0 / 0 64 0 / 0 0 4",
          "standard 3x4 seed 1: 2 0 0 / 0 0 0 / 0 0 0 / 0 0 4"}) {
        CHECK(to_string(twenty48::parse_deal(text)) == text);
    }
    for (const std::string text :
         {"7x6 gaps 2 strict rows seed 7", "10x3 gaps 1 free spiral seed 0",
          "2x2 gaps 1 free goal 3 0 1 2 seed 4", "2x2 gaps 2 free goal 0 2 1 0 board 1 2 / 0 0"}) {
        CHECK(to_string(slide::parse_deal(text)) == text);
    }
}

TEST_CASE("boards are read as people paste them") {
    const char* const text =
        GENERATE("[[2, 0, 0], [0, 64, 0], [0, 0, 4]]", "2\t0\t0\r\n0\t64\t0\r\n0\t0\t4",
                 "\xEF\xBB\xBF| 2 | 0 | 0 |\n| 0 | 64 | 0 |\n| 0 | 0 |\xC2\xA0"
                 "4 |",
                 "STANDARD 3X3: 2,0,0/0,64,0/0,0,4");
    CHECK(twenty48::parse_deal(text).position == twenty48::parse_board("2 0 0 0 64 0 0 0 4"));
}

TEST_CASE("a bare seed or board keeps the mode in use") {
    const twenty48::Mode cascade{twenty48::Rules::cascade, {5, 5}};
    CHECK(twenty48::parse_deal("42", {cascade}) == twenty48::Deal{cascade, 42});
    const slide::Mode own{slide::parse_board("3 0 1 2", {2, 2}), false};
    CHECK(slide::parse_deal("0 3 1 2", {own}).mode == own);
}

TEST_CASE("a bad 2048 board is refused with the cause") {
    const auto refused = [](const std::string& text, const std::string& cause) {
        CHECK_THROWS_WITH(twenty48::parse_deal(text), mentions(cause));
    };
    refused("", "neither a seed nor a board");
    refused("2 2 2 2 2", "has 5 numbers");
    refused("4x4 2 0 0 0 0 0 0 0 0", "4x4 needs 16");
    refused("2 0 0 0 0 6 0 0 0", "row 2, column 3: 6 is not a tile; use a power of two");
    refused("1 0 0 0 0 0 0 0 0", "1 is not a tile");
    refused("2 0 0 0 -2 0 0 0 0", "-2");
    refused("4611686018427387904 0 0 0 0 0 0 0 0", "past the largest tile");
    refused("0 0 0 0 0 0 0 0 0", "empty");
    refused("9x9 seed 1", "from 3 to 8");
    refused("2 0 0 0  0 0 0 0  0 0 0 0", "give its size too");
    refused("seed 18446744073709551616", "below 2^64");
    refused(std::string(100'000, '2'), "far more than any board");
}

TEST_CASE("a bad sliding puzzle is refused with the cause") {
    const auto refused = [](const std::string& text, const std::string& cause) {
        CHECK_THROWS_WITH(slide::parse_deal(text), mentions(cause));
    };
    refused("1 2 3 0", "has 4 numbers; 7x6 needs 42");
    refused("2x2 1 1 3 0", "tile 1 appears more than once, and 2 is missing");
    refused("2x2 1 2 4 0", "out of range");
    refused("2x2 1 2 3 4", "0 gaps");
    refused("2x2 2 1 3 0", "parity");
    refused("2x2 gaps 2 board 1 2 3 0", "number of gaps");
    refused("2x2 gaps 3 seed 1", "one or two gaps");
    refused("2x2 goal 1 2 2 0 seed 1", "the goal has a duplicate");
    refused("11x2 seed 1", "from 2 to 10");
    refused("2x2 1 2 three 0", "three");
}

} // namespace tessera::games

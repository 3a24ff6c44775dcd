#include "catch.hpp"
#include "formats/pattern_file.hpp"
#include "rules/rule_text.hpp"
#include "sketch.hpp"
#include "support/error.hpp"

using namespace tessera;

namespace {

Pattern pattern_in(std::string_view text) {
    return read_pattern(text, "file").pattern;
}

} // namespace

TEST_CASE("each format puts its cells where Golly does") {
    const auto [text, drawing, corner] = GENERATE(table<std::string, std::string, Point>({
        {"x = 1, y = 1\nbo$2bo$3o!", ".o./..o/ooo", {0, 0}},
        {"#C first\n#CXRLE Pos=-7,9\n2o!", "oo", {-7, 9}},
        {"#P 4 -2\nx = 2, y = 1\n2o!", "oo", {4, -2}},
        {"o3$o!", "o///o", {0, 0}},
        {"x = 3, y = 1\nxbz!", "o.o", {0, 0}},
        {"x = 3, y = 1, rule = /2/9\nA.2H!", "o.88", {0, 0}},
        {"x = 5, y = 3, rule = B3/S23:T10,10\no!", "o", {-2, -1}},
        {"x = 0, y = 0, rule = B3/S23:T10,7\no!", "o", {-5, -3}},
        {"x = 11, y = 3, rule = B3/S23:T10,7\no!", "o", {-5, -3}},
        {"!Name: gap\nO\n\n.*", "o//.o", {0, 0}},
        {"  O O\n   O", "o.o/.o", {0, 0}},
        {"#Life 1.05\n#P -3 -1\n**\n#P\n.*", "oo/....o", {-3, -1}},
        {"#Life 1.05\n#P 0 0\n.2*", ".oo", {0, 0}},
        {"x = 3, y = 1\no[[ A ]][[ B ]]o[[ C\n]]o!", "ooo", {0, 0}},
        {"#Life 1.06\n1 0\n-1 -1\n1 0", "o/..o", {-1, -1}},
        {"[M2]\n$$$$$$$.......*$\n*$\n4 1 0 0 2", "o/.o", {-1, 0}},
        {"[M2]\n#R /2/3\n1 1 0 0 2", "o/.2", {-1, 0}},
        {"#MCell 4.20\n#BOARD 20x10\n#WRAP 1\n#L 3A$\n#L A", "ooo/o", {-1, -1}},
        {"xq4_153", "ooo/..o/.o", {0, 0}},
        {"xs4_1w1x1z1", "o..o...o/////o", {0, 0}},
        {"xs2_1y11", "o.....o", {0, 0}},
    }));
    CAPTURE(text);
    CHECK(pattern_in(text).cells == sketch(drawing, corner));
}

TEST_CASE("states above 24 take two letters") {
    const Cells rle = pattern_in("x = 4, y = 1, rule = /2/256\nX2pAyO!").cells;
    CHECK(std::vector{rle.at({0, 0}), rle.at({1, 0}), rle.at({2, 0}), rle.at({3, 0})} ==
          std::vector<State>{24, 25, 25, 255});
    CHECK(pattern_in("#MCell\n#GAME Generations\n#RULE /2/30\n#L aB").cells.at({0, 0}) == 26);
}

TEST_CASE("each format names its rule in its own way") {
    const auto [text, rule] = GENERATE(table<std::string, std::string>({
        {"#r 23/36\nx = 1, y = 1\no!", "B36/S23"},
        {"#r 23/36\nx = 1, y = 1, rule = B2/S\no!", "B2/S"},
        {"#R -5 -5\nx = 1, y = 1\no!", "B3/S23"},
        {"x = 1, y = 1, rule = Day & Night:K8*,6\no!", "B3678/S34678:K8*,6"},
        {"x = 1, y = 1, rule = Life\no!\n@RULE Life\n@COLORS\n1 255 0 0", "B3/S23"},
        {"#Life 1.05\n#N\n#P 0 0\n*", "B3/S23"},
        {"#Life 1.05\n#R 125/36\n#P 0 0\n*", "B36/S125"},
        {"[M2]\n#R B36/S23\n*$", "B36/S23"},
        {"#MCell\n#GAME Generations\n#RULE 345/2/4\n#BOARD 20x10\n#WRAP 0\n#L A",
         "B2/S345/4:P20,10"},
        {"catagolue.hatsya.com/object/xs4_33/b36s23", "B36/S23"},
    }));
    CAPTURE(text);
    const Pattern pattern = pattern_in(text);
    CHECK(to_string(pattern.rule, pattern.grid) == rule);
}

TEST_CASE("comments are kept wherever they stand") {
    CHECK(pattern_in("#N Name\n#O Author\n#C one\nx = 2, y = 1\no\n#C two\no! three\nfour\n")
              .description == Description{"Name", "Author", {"one", "two", "three", "four"}});
}

TEST_CASE("History patterns import by parity, with a notice") {
    const LoadedPattern loaded = read_pattern("x = 5, y = 1, rule = LifeHistory\nABCDE!", "file");
    CHECK(loaded.pattern.cells == sketch("o.o.o"));
    REQUIRE(loaded.notices.size() == 1);
    CHECK_THAT(loaded.notices.front(), mentions("marks were dropped"));
}

TEST_CASE("what may have been lost gets a notice") {
    const auto [text, notice] = GENERATE(table<std::string, std::string>({
        {"x = 3, y = 3\nbo$2bo", "may be cut short"},
        {"x = 1, y = 1\no!\nx = 2, y = 1\n2o!", "more than one pattern"},
        {"Look at this:\nx = 1, y = 1\no!", "read as comments"},
        {"[M2]\n#FRAMES 1 0 2^0\n*$", "timeline"},
    }));
    const std::vector<std::string> notices = read_pattern(text, "file").notices;
    REQUIRE(notices.size() == 1);
    CHECK_THAT(notices.front(), mentions(notice));
}

TEST_CASE("a rule given by the user opens a file under an unknown one") {
    const LoadedPattern loaded =
        read_pattern("x = 2, y = 1, rule = Unheard\nAB!", "file", {parse_rule("/2/3").rule});
    CHECK(loaded.pattern.cells == sketch("o2"));
    CHECK(loaded.notices == std::vector<std::string>{"the file's rule \"Unheard\" was not used"});
}

TEST_CASE("a bad file is refused with the line, the column and the cause") {
    using namespace std::string_literals;
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {" \n", "file:1:1: the file holds no pattern: it is empty"},
        {"#C only\n", "all comments"},
        {"Dear all,\nhello", "file:1:1: \"Dear all,\" is not a pattern format"},
        {"<!DOCTYPE html>", "web page"},
        {"PK\3\4rest", "zip archive"},
        {"\x89PNG\r\n\x1A\n\0\0\0\rIHDR"s, "PNG picture is damaged"},
        {"GIF89a\0\0\1"s, "binary data"},
        {"\x1F\x8B\x08\0\0"s, "gzip data is cut short"},
        {"@RULE WireWorld\n@TABLE", "\"@RULE WireWorld\" is a rule table"},
        {"x = 1, y = 1, rule = Life\no!\n@RULE Life\n@TABLE",
         "file:4: the table must start with n_states"},
        {"#C é\r\n\r\nx = 3, y = 3, rule = B36/S239\r\no!", "file:3:22: \"B36/S239\""},
        {"x = 3, z = 3\no!", "file:1:6: the header is damaged"},
        {"x = 3, y = 3\n2o\n é!", "file:3:2: \"é\" is not a cell"},
        {"x = 3, y = 3\no0b!", "file:2:2: a run has a count of 0"},
        {"x = 3, y = 3\no$12", "file:2:3: the pattern stops after a count"},
        {"x = 3, y = 3\n", "no live cells and no closing !"},
        {"x = 3, y = 3\no$\nx = 3, y = 3\no!", "file:3:1: a second header"},
        {"x = 3, y = 3\no [[ ZOOM\no!", "file:2:3: this LifeViewer script"},
        {"x = 1, y = 1, rule = /2/256\nyP!", "there is no state 256"},
        {"x = 2, y = 1, rule = /2/3\nAC!", "file:2:2: a cell is in state 3"},
        {"x = 9, y = 1, rule = B3/S23:T8,8\n9o!", "9 cells do not fit in 8"},
        {"#CXRLE Pos=5,5\nx = 1, y = 1, rule = B3/S23:P8,8\no!", "outside the 8x8 grid"},
        {"#CXRLE Gen=1.5\no!", "file:1:12: the generation \"1.5\""},
        {"!Name: typo\n.O.\n.0.", "file:3:2:"},
        {"!Name: gaps\n. O .", "file:2:2: a space among dots"},
        {"#Life 1.06\n1 2\n3", "file:3:1: \"3\" is not a cell"},
        {"#Life 1.05\n#P 3\n*", "file:2:1: #P needs a column and a row"},
        {"[M2]\n*$\n4 1 2 0 0", "file:3:5: there is no node 2"},
        {"[M2]\n*$\n5 1 0 0 0", "file:3:3: node 1 is of level 3"},
        {"[M2]\n*********$", "file:2:9:"},
        {"#MCell\n#GAME Cyclic CA\n#RULE R1/T3/C3/NM\n#L A", "file:2:7: \"Cyclic CA\""},
        {"xs5_33", "promises 5 cells but holds 4"},
        {"yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "does not hold its cells"},
    }));
    CAPTURE(text);
    CHECK_THROWS_AS(pattern_in(text), InputError);
    CHECK_THROWS_WITH(pattern_in(text), mentions(message));
}

TEST_CASE("a Catagolue address gives its object and its rule, with a query too") {
    const std::string site = "https://catagolue.hatsya.com/object";
    const std::string rest =
        GENERATE("/xs4_33/b36s23?from=census", "/xs4_33/b36s23/#comments", "/xs4_33?rule=b36s23",
                 "?apgcode=xs4_33&rule=b36s23", "?rule=b36s23&apgcode=xs4_33");
    CAPTURE(rest);
    CHECK(read_pattern(site + rest + '\n', "text").pattern ==
          Pattern{sketch("oo/oo"), parse_rule("B36/S23").rule});
}

TEST_CASE("of several apgcodes the first is read, with a notice") {
    const std::string text =
        GENERATE("xs4_33\nxq4_153\n", "xs4_33, xp2_7", "xs4_33\n# a blinker\nxp2_7\n",
                 "catagolue.hatsya.com/object/xs4_33/b3s23\ncatagolue.hatsya.com/object/xp2_7/b2s");
    CAPTURE(text);
    const LoadedPattern loaded = read_pattern(text, "text");
    CHECK(loaded.pattern.cells == sketch("oo/oo"));
    CHECK(loaded.pattern.rule == Rule{});
    REQUIRE(loaded.notices.size() == 1);
    CHECK_THAT(loaded.notices.front(), mentions("only the first"));
    CHECK(read_pattern("xq4_6f\nrc\n# one code, wrapped\n", "text").notices.empty());
}

#include "arbitrary.hpp"
#include "catch.hpp"
#include "formats/pattern_file.hpp"
#include "rules/rule_text.hpp"
#include "sketch.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "temporary_folder.hpp"

#include <sstream>

using namespace tessera;

namespace {

/// Words that a careless reader would take for cells, a header or a directive.
constexpr auto awkward_words = std::to_array<std::string_view>({
    "Glider",
    "x = 3, y = 3, rule = B2/S",
    "bo$2bo$3o!",
    "#R 23/36",
    "100% ##id",
    "планер 滑翔机 🙂",
    "a – b … c",
    "> quoted <br> &nbsp;",
    "[[ ZOOM 4 ]]",
    "[M2]",
    "```",
    "[code]",
    "3 4",
    "Rule: of thumb",
    "Generation: the next",
    "Position: 3,4",
});

Description any_description(Random& random) {
    const auto words = [&] {
        return random.one_in(3) ? "" : std::string{random.pick(awkward_words)};
    };
    Description description{words(), words()};
    for (int lines = random.between(0, 3); lines > 0; --lines) {
        const std::string line = words();
        description.comments.push_back(!line.empty() && random.one_in(4) ? "  " + line : line);
    }
    return description;
}

Pattern any_pattern(Random& random) {
    Pattern pattern{.rule = random.one_in(4) ? Rule{} : any_rule(random),
                    .grid = random.one_in(2) ? Grid{} : any_grid(random),
                    .generation = random.pick(std::array<Generation, 4>{0, 0, 7, 5'000'000'001}),
                    .description = any_description(random)};
    const Point far = random.pick(std::array<Point, 3>{{{}, {-5000, 77}, {9'000'000'000, -64}}});
    const Rect area =
        pattern.grid == Grid{} ? Rect::centred(200, 140).translated(far) : Rect::centred(200, 140);
    pattern.cells =
        any_runs(random, area.intersected(pattern.grid.area()), pattern.rule.states, 40);
    return pattern;
}

} // namespace

TEST_CASE("whatever is written reads back as the same pattern") {
    const Format format =
        GENERATE(Format::rle, Format::plaintext, Format::life_106, Format::macrocell);
    Random random{static_cast<std::uint64_t>(format)};
    for (int round = 0; round < 400; ++round) {
        const Pattern pattern = any_pattern(random);
        if (pattern.rule.states > 2 &&
            (format == Format::plaintext || format == Format::life_106)) {
            REQUIRE_THROWS_WITH(write_pattern(pattern, format), mentions("only two states"));
            continue;
        }
        const std::string text = write_pattern(pattern, format);
        CAPTURE(round, text.substr(0, 400));
        const LoadedPattern loaded = read_pattern(text, "written");
        REQUIRE(loaded.pattern.description.comments == pattern.description.comments);
        REQUIRE(loaded.pattern == pattern);
        REQUIRE(loaded.notices.empty());
    }
}

TEST_CASE("each format is written as other programs expect it") {
    const Pattern glider{.cells = sketch(glider_sketch), .description = {"Glider", "Guy", {"c/4"}}};
    CHECK(write_pattern(glider) ==
          "#N Glider\n#O Guy\n#C c/4\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
    CHECK(write_pattern(glider, Format::plaintext) ==
          "!Name: Glider\n!Author: Guy\n! c/4\n.O.\n..O\nOOO\n");
    CHECK(write_pattern({sketch("o./.o", {-1, 4})}, Format::life_106) == "#Life 1.06\n-1 4\n0 5\n");
    CHECK(write_pattern({sketch(glider_sketch, {0, 1})}, Format::macrocell) ==
          "[M2] (Tessera)\n#R B3/S23\n.*$..*$***$\n4 1 0 0 0\n5 2 0 0 0\n6 3 0 0 0\n7 0 0 0 4\n");
}

TEST_CASE("RLE lines are short and never end inside a run") {
    Random random{1};
    Pattern pattern{.rule = parse_rule("/2/256").rule};
    for (int layer = 0; layer < 20; ++layer) {
        pattern.cells.overlay(any_runs(random, {0, 0, 300, 300}, max_states, 100));
    }
    std::istringstream text{write_pattern(pattern)};
    int lines = 0;
    for (std::string line; std::getline(text, line);) {
        if (line.front() != '#' && line.find('=') == std::string::npos) {
            CAPTURE(line);
            CHECK(line.size() <= 70);
            CHECK(line.find_last_of("0123456789pqrstuvwxy") != line.size() - 1);
            ++lines;
        }
    }
    CHECK(lines > 20);
}

TEST_CASE("a line break in a description cannot become cells") {
    const Format format =
        GENERATE(Format::rle, Format::plaintext, Format::life_106, Format::macrocell);
    const Pattern pattern{.cells = sketch("oo"), .description = {"a\n3o!", "b\r1 2", {"c\nOO"}}};
    CHECK(read_pattern(write_pattern(pattern, format), "written").pattern.cells == pattern.cells);
}

TEST_CASE("a file's extension picks its format") {
    const auto [name, start] = GENERATE(table<std::string, std::string>({
        {"a", "x = "},
        {"a.RLE", "x = "},
        {"a.cells", ".O."},
        {"a.lif", "#Life 1.06"},
        {"a.mc", "[M2]"},
        {"a.mc.gz", "\x1F\x8B"},
    }));
    const TemporaryFolder folder;
    const Pattern glider{sketch(glider_sketch)};
    save_pattern(glider, folder / name);
    CHECK(read_file(folder / name, 1000).starts_with(start));
    CHECK(load_pattern(folder / name).pattern == glider);
}

TEST_CASE("a pattern too large for a format is refused before it is written") {
    Pattern corners{sketch("o")};
    corners.cells.set({max_grid_side - 1, max_grid_side - 1}, 1);
    CHECK_THROWS_WITH(write_pattern(corners, Format::plaintext), mentions("choose another format"));
    CHECK(read_pattern(write_pattern(corners), "written").pattern == corners);
}

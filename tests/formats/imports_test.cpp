#include "automaton/reference_engine.hpp"
#include "catch.hpp"
#include "formats/pattern_file.hpp"
#include "locations.hpp"
#include "rules/rule_text.hpp"
#include "sketch.hpp"

#include <nlohmann/json.hpp>
#include <png.h>
#include <zlib.h>

#include <fstream>

using namespace tessera;

namespace {

Cells cornered(const Cells& cells) {
    return cells.translated(-cells.bounds().origin());
}

Cells imported(const std::string& text) {
    return cornered(read_pattern(text, "file").pattern.cells);
}

/// Four bytes for each pixel.
std::string png_of(unsigned width, unsigned height, const std::vector<std::uint8_t>& rgba) {
    png_image image{
        .version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = PNG_FORMAT_RGBA};
    std::string bytes(4096, 0);
    png_alloc_size_t size = bytes.size();
    REQUIRE(png_image_write_to_memory(&image, bytes.data(), &size, 0, rgba.data(), 0, nullptr) !=
            0);
    return bytes.substr(0, size);
}

} // namespace

TEST_CASE("grids from other programs give their cells, or an error that names the cause") {
    std::ifstream cases{test_data("formats/imports.jsonl")};
    int count = 0;
    for (std::string line; std::getline(cases, line); ++count) {
        const nlohmann::json expected = nlohmann::json::parse(line);
        const auto input = expected["input"].get<std::string>();
        CAPTURE(expected["name"]);
        if (expected.contains("error")) {
            CHECK_THROWS_WITH(imported(input), mentions(expected["error"].get<std::string>()));
            continue;
        }
        // The blocks that lie far apart are still lifes, on more cells than the reference holds.
        Pattern pattern = read_pattern(input, "case").pattern;
        if (pattern.cells.bounds().width < 100) {
            const auto engine = make_reference_engine();
            engine->load(pattern);
            engine->step(expected["generations"].get<Generation>());
            pattern = snapshot(*engine);
        }
        CHECK(cornered(pattern.cells) == imported(expected["result"].get<std::string>()));
    }
    CHECK(count == 12);
}

TEST_CASE("a glider is a glider, however a spreadsheet or a script writes it") {
    const auto text =
        GENERATE(as<std::string>{}, "\"0\",\"1\",\"0\"\n\"0\",\"0\",\"1\"\n\"1\",\"1\",\"1\"\n",
                 "sep=;\n0,0;1,0;0,0\n0,0;0,0;1,0\n1,0;1,0;1,0\n",
                 "FALSE\tTRUE\tFALSE\nFALSE\tFALSE\tTRUE\nTRUE\tTRUE\tTRUE", ",x,\n,,x\nx,x,x\n",
                 "Gliders, part 1\n\nA,B,C\n0,1,0\n0,0,1\n1,1,1\n,,\n",
                 ",0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1\n",
                 "# from numpy\n0.000e+00 1.000e+00 0.000e+00\n0.0 0.0 1.0\n1.0 1.0 1.0\n",
                 "[[0, 1, 0],\n [0, 0, 1],\n [1, 1, 1]]", "[[0 1 0]\n [0 0 1]\n [1 1 1]]",
                 " #\n  #\n###\n", ". # .\n. . #\n# # #\n", "  .#.\n  ..#\n  ###\n",
                 "\u2B1C\u2B1B\u2B1C\n\u2B1C\u2B1C\u2B1B\n\u2B1B\u2B1B\u2B1B\n",
                 "1,0\n2,1\n0,2\n1,2\n2,2\n", "x;y\n1;0\n2;1\n0;2\n1;2\n2;2\n",
                 "row,col\n0,1\n1,2\n2,0\n2,1\n2,2\n", "[(0, -1), (1, 0), (-1, 1), (0, 1), (1, 1)]",
                 "x=3, y=3, h=1, rule=B3/S23, v = 0\nbo$2bo$3o!",
                 "id,y,x,state,note\n1,10,1.1E+01,1,a\n2,11,12,1,\n3,12,10,1,b\n4,12,11,1,\n5,12,"
                 "12,1,\n6,0,0,0,\n",
                 "!glider\n5k10h@!\n.O\n2.O\n3O\n");
    CAPTURE(text);
    CHECK(imported(text) == sketch(glider_sketch));
}

TEST_CASE("two numbers a line are coordinates, unless a sheet has more columns") {
    CHECK(imported("0,1\n1,1\n") == sketch("oo"));
    CHECK(imported("1\t1\t\n\t1\t1\n") == sketch("oo./.oo"));
    CHECK_THAT(read_pattern("1,1\n1,1\n", "file").notices.at(0), mentions("a column and a row"));
    CHECK_THROWS_WITH(imported("1,2\n3,4\n5,six\n"), mentions("file:3:1:"));
}

TEST_CASE("a bad value in the first row does not make it a title") {
    CHECK_THROWS_WITH(imported("NaN,1,0\n0,0,1\n1,1,1\n"),
                      mentions("file:1:1: \"NaN\" is not a state"));
    CHECK_THROWS_WITH(imported("n/a;0\n2;1\n0;2\n"), mentions("file:1:1:"));
}

TEST_CASE("a formula's error is a bad value, and does not make its row a comment") {
    CHECK_THROWS_WITH(imported("#DIV/0!,1,0\n0,0,1\n1,1,1\n"), mentions("file:1:1: \"#DIV/0!\""));
    CHECK_THROWS_WITH(imported("0\t1\t0\n#N/A\t0\t1\n1\t1\t1\n"), mentions("file:2:1: \"#N/A\""));
    CHECK_THROWS_WITH(imported("x,y\n#REF!,0\n2,1\n"), mentions("file:2:1:"));
}

TEST_CASE("a dollar in a picture is ten dead cells, with a notice") {
    const LoadedPattern loaded = read_pattern(".O$O\nO", "file");
    CHECK(loaded.pattern.cells == sketch(".o..........o/o"));
    CHECK_THAT(loaded.notices.at(0), mentions("ten dead cells"));
}

TEST_CASE("MCell's HistoricalLife and its surplus states are read as Golly reads them") {
    const std::string historical =
        "#MCell\n#GAME General binary\n#RULE "
        "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";
    const Pattern plain = read_pattern(historical + "\n#L ABC", "file", with_marks).pattern;
    CHECK(to_string(plain.rule) == "LifeHistory");
    CHECK(plain.cells == sketch("o23"));
    CHECK(read_pattern(historical + ",0\n#L CEH", "file", with_marks).pattern.cells ==
          sketch("534"));
    CHECK(imported("#MCell\n#GAME Life\n#RULE 23/3\n#L A.C") == sketch("o.o"));
}

TEST_CASE("CSV reads back, with its states and however narrow it is") {
    CHECK(write_pattern({sketch("o/o")}, format_of("a.csv")) == "1,0,0\n1,0,0\n");
    const Rule rule = parse_rule("WireWorld").rule;
    const Cells cells = sketch(".o23/3..o");
    CHECK(read_pattern(write_pattern({cells, rule}, Format::csv), "file", {rule}).pattern.cells ==
          cells);
}

TEST_CASE("the dark pixels of a picture are alive, or the light ones, and never clear ones") {
    const std::string png =
        png_of(2, 2, {0, 0, 90, 255, 250, 250, 200, 255, 0, 0, 0, 0, 60, 60, 60, 255});
    CHECK(read_pattern(png, "a.png").pattern.cells == sketch("o./.o"));
    CHECK(read_pattern(png, "a.png", {.invert_picture = true}).pattern.cells == sketch(".o"));
    CHECK_THROWS_WITH(read_pattern(png.substr(0, png.size() - 24), "a.png"), mentions("damaged"));

    // The size is in the header, whose checksum follows it.
    std::string huge = png;
    huge[17] = huge[21] = 1;
    const auto* header = reinterpret_cast<const Bytef*>(&huge[12]);
    for (std::size_t at = 0; at < 4; ++at) {
        huge[29 + at] = static_cast<char>(crc32(0, header, 17) >> (24 - 8 * at));
    }
    CHECK_THROWS_WITH(read_pattern(huge, "a.png"), mentions("size limit"));
}

#include "catch.hpp"
#include "formats/lists/pattern_list.hpp"
#include "formats/pattern_file.hpp"
#include "rules/rule_text.hpp"
#include "sketch.hpp"
#include "support/files.hpp"
#include "temporary_folder.hpp"

using namespace tessera;

TEST_CASE("an apgcode's further layers are dying cells, by how long they last") {
    CHECK(read_pattern("xq1_3_03/g3b2s", "code").pattern.cells == sketch("12/12"));
    CHECK(read_pattern("xq1_3_033_03/g4b2s", "code").pattern.cells == sketch("123/123"));
    CHECK(read_pattern("xq1_3_033_03", "code", {.assumed_rule = parse_rule("/2/5").rule})
              .pattern.cells == sketch("134/134"));

    CHECK_THROWS_WITH(read_pattern("xq1_3_03", "code"), mentions("needs its Generations rule"));
    CHECK_THROWS_WITH(read_pattern("xq1_3_033_03/g3b2s", "code"), mentions("3 states"));
    CHECK_THROWS_WITH(read_pattern("xq1_3_3/g3b2s", "code"), mentions("3 states"));
}

TEST_CASE("a list is cut into its patterns, whatever their formats") {
    const TemporaryFolder folder;
    write_file(folder / "list.txt", "# common ones\n"
                                    "\"xs4_33\",\"674\"\n"
                                    "xq4_6f\nrc\n"
                                    "\n#N Blinker\nx = 3, y = 1\n3o!\n"
                                    "x = 2, y = 2\n2o$\no\n"
                                    "x = 1, y = 1\no!\n"
                                    "!Name: gap\nO\n\n.O\n"
                                    "!Name: row\nOOOOOO\n");
    std::vector<std::pair<int, std::int64_t>> found;
    for (const auto& [text, line] : load_pattern_list(folder / "list.txt")) {
        found.emplace_back(line, read_pattern(text, "list").pattern.cells.population());
    }
    CHECK(found == decltype(found){{2, 4}, {3, 12}, {6, 3}, {9, 3}, {12, 1}, {14, 2}, {18, 6}});
}

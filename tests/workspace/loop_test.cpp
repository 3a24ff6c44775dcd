#include "automaton/soup.hpp"
#include "catch.hpp"
#include "formats/pattern_file.hpp"
#include "sketch.hpp"
#include "workspace/loop.hpp"

using namespace tessera;

TEST_CASE("A loop is one period, and the frame after its last is its first") {
    const auto [text, period, displacement] = GENERATE(table<std::string, Generation, Point>({
        {"bo$2bo$3o!", 4, {1, 1}},
        {"bo2bo$o$o3bo$4o!", 4, {-2, 0}},
        {"3o$bo!", 2, {}},
        {"x = 3, y = 3, rule = B3/S23:T8,8\nbo$2bo$3o!", 32, {}},
        {"24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
         "11bo3bo$12b2o!",
         30,
         {}},
    }));
    CAPTURE(text);
    const Loop loop = *Loop::find(read_pattern(text, "").pattern, std::nullopt);
    CHECK(loop.period == period);
    CHECK(loop.displacement == displacement);

    constexpr int scale = 5;
    std::vector<Picture> frames;
    loop.paint(scale, {.grid_lines = GENERATE(false, true)}, [&](const Picture& frame) {
        frames.push_back(frame);
        return std::ssize(frames) <= loop.period;
    });
    CHECK(frames[0].width == loop.region.width * scale);
    CHECK((frames.back().pixels == frames[0].pixels));
    CHECK((frames[1].pixels != frames[0].pixels));
}

TEST_CASE("What does not repeat makes no loop") {
    CHECK_THROWS_WITH(Loop::find({sketch("oo")}, std::nullopt), mentions("dies out"));
    const Pattern chaos{soup_cells({0.3, 1}, {0, 0, 32, 32}), parse_rule("B2/S").rule,
                        Grid::torus(64, 64)};
    CHECK_THROWS_WITH(Loop::find(chaos, std::nullopt), mentions("does not repeat"));
}

#include "catch.hpp"
#include "render/far_view.hpp"
#include "render/painter.hpp"
#include "sketch.hpp"

#include <set>

using namespace tessera;

namespace {

int pixels_of(Colour colour, const Picture& picture, const Rect& part) {
    int count = 0;
    for_each_point(part, [&](Point at) {
        count += picture.at(static_cast<int>(at.x), static_cast<int>(at.y)) == colour ? 1 : 0;
    });
    return count;
}

} // namespace

TEST_CASE("a trail is a small dot, where a live cell is a tile") {
    const Palette& palette = palettes().front();
    const auto blinker = world_of(sketch("/ooo"));
    Painter painter{Framing::scaled({0, 0, 3, 3}, Rule{}, 20),
                    {.grid_lines = GENERATE(false, true)}};
    painter.look_at(*blinker);
    blinker->step(1);
    painter.look_at(*blinker);
    const Picture picture = painter.paint();
    const int dot = pixels_of(palette.trail, picture, {0, 20, 20, 20});
    CHECK(dot > 20);
    CHECK(5 * dot < pixels_of(palette.newborn, picture, {20, 0, 20, 20}));
    CHECK(picture.at(4, 30) == palette.background);
}

TEST_CASE("states keep their colours where a pixel has many cells") {
    const auto engine = world_of(sketch("1.2.3./.1.2.3"), GENERATE("WireWorld", "345/2/4"));
    const StateColours colours{engine->rule(), palettes().front()};
    const Picture picture =
        still_picture(*engine, Framing::boxed({0, 0, 6, 2}, engine->rule(), 3, 1), {});
    REQUIRE(picture.width == 3);
    for (int state = 1; state <= 3; ++state) {
        CHECK(picture.at(state - 1, 0) == colours.of_state(state));
    }
}

TEST_CASE("from far away a sparse pattern is fully bright, and a soup has shades") {
    const Rect square{0, 0, 100'000, 100'000};
    CHECK(far_brightness(1 / 255.0, density_gain({5000, square}, 8)) == 1);
    const double of_soup = density_gain({300'000'000, square}, 8);
    CHECK(far_brightness(0.03, of_soup) + 0.3 < far_brightness(0.1, of_soup));
}

TEST_CASE("a map of a soup uses the whole range of brightness") {
    const std::vector<double> soup = map_brightness(std::vector<std::uint8_t>{80, 84, 88, 92});
    CHECK(soup.back() - soup.front() > 0.8);
    const std::vector<double> sparse =
        map_brightness(std::vector<std::uint8_t>{0, 0, 0, 0, 0, 0, 1, 9});
    CHECK(sparse[0] == 0);
    CHECK(sparse[6] > 0.6);
}

TEST_CASE("each count looks different, and no mark hides it") {
    const bool alive = GENERATE(false, true);
    const Palette& palette = palettes().front();
    const auto engine = world_of(sketch(alive ? "o" : ""));
    const auto picture_of = [&](int count, bool changes) {
        return still_picture(*engine, Framing::scaled({0, 0, 1, 1}, Rule{}, 40),
                             {.notes = [&](Engine&, const Rect&) {
                                 return std::vector<CellNote>{{{}, alive, count, changes}};
                             }});
    };
    const Colour ink = alive ? palette.background : palette.newborn;
    // The tile's rounded corners show the background, which is also the ink on a live cell.
    const Rect inner{5, 5, 30, 30};
    std::set<std::vector<std::uint8_t>> seen;
    for (int count = 0; count <= 9; ++count) {
        const Picture marked = picture_of(count, true);
        CHECK(seen.insert(marked.pixels).second);
        CHECK(pixels_of(alive ? death_mark_colour : birth_mark_colour, marked, inner) > 15);
        CHECK(pixels_of(ink, marked, inner) == pixels_of(ink, picture_of(count, false), inner));
    }
}

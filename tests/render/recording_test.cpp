#include "render/recording.hpp"

#include "catch.hpp"
#include "sketch.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "temporary_folder.hpp"

#include <gif_lib.h>
#include <png.h>

#include <set>

using namespace tessera;

namespace {

const Palette& default_palette() {
    return palettes().front();
}

std::vector<Colour> colours_of(const Picture& picture) {
    std::vector<Colour> colours;
    colours.reserve(picture.pixels.size());
    for (const std::uint8_t pixel : picture.pixels) {
        colours.push_back(picture.colours.at(pixel));
    }
    return colours;
}

std::vector<Colour> decode_png(const std::string& bytes) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    REQUIRE(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) != 0);
    image.format = PNG_FORMAT_RGB;
    std::vector<Colour> colours(std::size_t{image.width} * image.height);
    REQUIRE(png_image_finish_read(&image, nullptr, colours.data(), 0, nullptr) != 0);
    return colours;
}

/// Each frame as a viewer shows it, laid over those before.
std::vector<std::vector<Colour>> decode_gif(const std::string& bytes) {
    const TemporaryFolder folder;
    write_file(folder / "run.gif", bytes);
    GifFileType* gif = DGifOpenFileName((folder / "run.gif").string().c_str(), nullptr);
    REQUIRE(gif != nullptr);
    REQUIRE(DGifSlurp(gif) == GIF_OK);
    std::vector<std::vector<Colour>> frames;
    std::vector<Colour> screen(static_cast<std::size_t>(gif->SWidth) * gif->SHeight);
    for (int frame = 0; frame < gif->ImageCount; ++frame) {
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(gif, frame, &control);
        const GifImageDesc& area = gif->SavedImages[frame].ImageDesc;
        const GifByteType* next = gif->SavedImages[frame].RasterBits;
        for_each_point({area.Left, area.Top, area.Width, area.Height}, [&](Point pixel) {
            if (const int index = *next++; index != control.TransparentColor) {
                const GifColorType& colour = gif->SColorMap->Colors[index];
                screen.at(pixel.y * gif->SWidth + pixel.x) = {colour.Red, colour.Green,
                                                              colour.Blue};
            }
        });
        frames.push_back(screen);
    }
    DGifCloseFile(gif, nullptr);
    return frames;
}

Picture picture_after(Engine& engine, int generations, const Framing& framing,
                      const PictureStyle& style = {}) {
    Painter painter{framing, style};
    painter.look_at(engine);
    for (; generations > 0; --generations) {
        engine.step(1);
        painter.look_at(engine);
    }
    return painter.paint();
}

} // namespace

TEST_CASE("a picture shows ages, trails and the outside of the grid") {
    const auto blinker = world_of(sketch("ooo", {-1, 0}), "B3/S23:P5,5");
    const Framing framing = Framing::scaled(Rect::centred(7, 7), blinker->rule(), 10);
    const Palette& palette = default_palette();
    SECTION("by default") {
        const Picture picture = picture_after(*blinker, 20, framing);
        REQUIRE(picture.width == 70);
        CHECK(picture.at(35, 35) == palette.old);
        CHECK(picture.at(25, 35) == palette.newborn);
        CHECK(picture.at(35, 25) == palette.trail);
        CHECK(picture.at(15, 15) == palette.background);
        CHECK(picture.at(5, 35) == palette.outside);
    }
    SECTION("or from a past that it is told") {
        const CellPast past{{0, -2, 1, 3}, {CellPast::long_ago, 0, 20}};
        const Picture picture = picture_after(*blinker, 0, framing, {.past = past});
        CHECK(picture.at(35, 15) == palette.background);
        CHECK(picture.at(35, 25) == palette.trail);
        CHECK(picture.at(35, 35) == palette.old);
        CHECK(picture.at(25, 35) == palette.newborn);
    }
    SECTION("or plainly") {
        const Picture picture =
            picture_after(*blinker, 20, framing, {.ages = false, .trails = false});
        CHECK(picture.at(35, 35) == palette.newborn);
        CHECK(picture.at(35, 25) == palette.background);
    }
}

TEST_CASE("dying states run along the theme's ramp") {
    const auto engine = world_of(sketch("123"), "345/2/4");
    const Picture picture =
        picture_after(*engine, 0, Framing::scaled({0, 0, 3, 1}, engine->rule(), 1));
    for (int state = 1; state < 4; ++state) {
        CHECK(picture.at(state - 1, 0) == default_palette().of_state(state, 4));
    }
}

TEST_CASE("a lone glider shows in a picture of a huge world") {
    const auto engine = world_of(sketch(glider_sketch), "B3/S23:T65536,65536");
    const Framing framing = Framing::fitted(engine->grid().area(), engine->rule(), 100);
    const Picture picture = picture_after(*engine, 0, framing);
    REQUIRE(picture.width == 64);
    CHECK(picture.at(32, 32) != default_palette().background);
    CHECK(picture.at(31, 32) == default_palette().background);
}

TEST_CASE("on the hexagonal lattice a cell touches exactly its six neighbours") {
    const Framing framing = Framing::scaled(Rect::centred(5, 5), parse_rule("B2/S34H").rule, 12);
    std::set<Point> touching;
    for_each_point({0, 0, framing.width(), framing.height()}, [&](Point pixel) {
        const Point square = framing.locate(pixel, 0).square;
        REQUIRE(framing.viewport().squares.contains(square));
        if (square == Point{}) {
            for_each_point(Rect::centred(3, 3), [&](Point step) {
                touching.insert(framing.locate(pixel + step, 0).square);
            });
        }
    });
    CHECK(touching == std::set<Point>{{-1, -1}, {0, -1}, {-1, 0}, {0, 0}, {1, 0}, {0, 1}, {1, 1}});
}

TEST_CASE("PNG and GIF files decode to the painted pixels") {
    const auto glider = [] { return world_of(sketch(glider_sketch)); };
    const Framing framing = Framing::scaled({-1, -1, 16, 15}, Rule{}, 7);
    const auto expected = [&](int generations) {
        return colours_of(picture_after(*glider(), generations, framing));
    };

    const Recording still{ImageFormat::png, {40, 40}};
    CHECK(decode_png(record(*glider(), framing, still).value()) == expected(40));

    const Recording film{ImageFormat::gif, {3, 8}};
    const auto frames = decode_gif(record(*glider(), framing, film).value());
    REQUIRE(frames.size() == 6);
    for (int frame = 0; frame < 6; ++frame) {
        CHECK(frames[frame] == expected(frame + 3));
    }
}

TEST_CASE("frames that change nothing are kept, and the last is at the last generation") {
    const auto block = world_of(sketch("oo/oo"));
    const Recording film{ImageFormat::gif, {0, 10, 4}, {.ages = false}};
    CHECK(decode_gif(*record(*block, Framing::scaled({0, 0, 2, 2}, Rule{}, 1), film)).size() == 4);
    CHECK(block->generation() == 10);
}

TEST_CASE("the region of a run holds every frame and leaves the world as it was") {
    const auto engine = world_of(sketch(glider_sketch));
    const Pattern before = snapshot(*engine);
    CHECK(region_of_run(*engine, {0, 40}) == Rect{0, 0, 13, 13}.expanded(2));
    CHECK(snapshot(*engine) == before);
    CHECK_FALSE(region_of_run(*world_of({}), {})->empty());
}

TEST_CASE("recording can be cancelled, and refuses what is too large") {
    const auto engine = world_of(sketch(glider_sketch));
    const Framing framing = Framing::scaled({0, 0, 8, 8}, Rule{}, 2);
    CHECK_FALSE(record(*engine, framing, {ImageFormat::gif, {0, 100}},
                       [](double done) { return done < 0.1; }));
    CHECK(engine->generation() == 10);
    CHECK_THROWS_WITH(record(*engine, framing, {ImageFormat::gif, {0, 1'000'000}}),
                      mentions("frames"));
    CHECK_THROWS_WITH(Framing::scaled({0, 0, 5000, 10}, Rule{}, 2), mentions("10000x20 pixels"));
    CHECK_THROWS_AS(image_format_of("picture.jpg"), InputError);
    CHECK(image_format_of("LOUD.GIF") == ImageFormat::gif);
}

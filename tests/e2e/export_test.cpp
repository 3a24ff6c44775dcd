#include "catch.hpp"
#include "e2e/life_viewer.hpp"
#include "render/recording.hpp"
#include "sketch.hpp"
#include "support/files.hpp"

using namespace tessera;

TEST_CASE("Export a GIF and a PNG of the selection") {
    LifeViewer viewer;
    viewer.open("#CXRLE Pos=0,0\nx = 3, y = 3\nbo$2bo$3o!");
    viewer.press("s");
    viewer.stroke({{-1, -1}, {6, 4}});
    const auto expected = [](ImageFormat format, Generation last) {
        const auto engine = world_of(sketch(glider_sketch));
        return record(*engine, Framing::fitted({-1, -1, 8, 6}, Rule{}, 960),
                      {format, {.last = last}, {.grid_lines = true}, 15});
    };
    const auto exported = [&](const std::string& name) {
        viewer.click("Save the export");
        viewer.pick(name);
        viewer.expect_part("notice", "Saved " + name);
        return read_file(viewer.file(name), 1'000'000);
    };

    viewer.click("Export");
    viewer.expect("Of", "The selection");
    CHECK((exported("still.png") == expected(ImageFormat::png, 0)));

    viewer.click("Export");
    viewer.click("Animation");
    viewer.fill("Generations", "8");
    CHECK((exported("flight.gif") == expected(ImageFormat::gif, 8)));
    CHECK(viewer.generation() == 0);
    viewer.quit();
}

TEST_CASE("A cancelled export writes nothing") {
    LifeViewer viewer{{"--soup", "0.4", "--size", "64x64", "--paused"}};
    viewer.click("Export");
    viewer.click("Animation");
    viewer.fill("Generations", "1000000000");
    viewer.expect_part("error", "Take larger steps");
    viewer.fill("In steps of", "1000000");
    viewer.click("Save the export");
    viewer.pick("long");
    viewer.click("Stop recording");
    viewer.wait_until("the dialog to close", [&] { return !viewer.shows("dialog"); });
    CHECK_FALSE(std::filesystem::exists(viewer.file("long.gif")));
    viewer.quit();
}

TEST_CASE("The preview follows a resized window without an OpenGL error") {
    LifeViewer viewer{{"--soup", "0.4", "--size", "2048x2048", "--paused"}};
    for (int step = 0; step < 4; ++step) {
        viewer.click("Zoom in");
    }
    viewer.click("Export");
    // Large steps free other textures, so that a new preview does not get the old one's name.
    for (const int width : {1500, 1900, 1300, 1000}) {
        viewer.resize(width, 720);
    }
    viewer.expect("dialog", "Export");
    viewer.click("Close");
    viewer.quit();
}

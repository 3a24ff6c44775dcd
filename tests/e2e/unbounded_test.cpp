#include "catch.hpp"
#include "e2e/life_viewer.hpp"
#include "sketch.hpp"

using namespace tessera;

TEST_CASE("A click lands on its cell 2^55 from the origin, and is there after a restart") {
    constexpr Coordinate far = Coordinate{1} << 55U;
    LifeViewer viewer;
    viewer.open("#CXRLE Pos=36028797018963968,-36028797018963968\n3o$3o$3o!");
    // The pattern's middle cell is in the middle of the view, at 14 pixels to a cell.
    const Pixel middle = viewer.find("grid").centre();
    viewer.click(Pixel{middle.x + 5 * 14, middle.y - 2 * 14});
    Cells expected = sketch("......o/ooo/ooo/ooo", {far, -far - 1});
    CHECK(viewer.copied().cells == expected);
    viewer.quit();

    viewer.start();
    viewer.click(Pixel{middle.x + 6 * 14, middle.y - 2 * 14});
    expected.set({far + 7, -far - 1}, 1);
    CHECK(viewer.copied().cells == expected);
    viewer.quit();
}

TEST_CASE("A glider is stepped 10^15 generations, found again, and undone") {
    LifeViewer viewer;
    viewer.open("bo$2bo$3o!");
    viewer.expect("engine", "compute");
    viewer.click("Step many");
    viewer.fill("Generations", "10^15");
    viewer.press("Return");
    viewer.expect("Generation", "1,000,000,000,000,000");
    viewer.press("f");
    viewer.settle();
    viewer.move(viewer.find("grid").centre());
    viewer.expect("Cell", "250000000000001, 250000000000001");
    viewer.press("ctrl+z");
    viewer.expect("Generation", "0");

    // With a block left behind, the world never repeats.
    viewer.open("2o$2o5$8bo$9bo$7b3o!");
    viewer.click("Step many");
    viewer.fill("Generations", "10^15");
    viewer.press("Return");
    viewer.expect("Generation", "1,000,000,000,000,000");
    viewer.expect("engine", "hashlife");
    viewer.quit();
}

TEST_CASE("On OpenGL 3.3 the window steps with the fragment shader") {
    LifeViewer viewer{
        {"--classic", "--paused"},
        {"MESA_GL_VERSION_OVERRIDE=3.3", "MESA_GLSL_VERSION_OVERRIDE=330",
         "MESA_EXTENSION_OVERRIDE=-GL_ARB_compute_shader -GL_ARB_shader_storage_buffer_object"}};
    viewer.expect("engine", "fragment");
    viewer.quit();
}

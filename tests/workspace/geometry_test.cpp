#include "catch.hpp"
#include "sketch.hpp"
#include "support/error.hpp"
#include "support/random.hpp"
#include "workspace/camera.hpp"
#include "workspace/shapes.hpp"
#include "world/clipping.hpp"
#include "world/population_log.hpp"

#include <glm/geometric.hpp>

using namespace tessera;

TEST_CASE("A stroke has no gaps, however far apart its points are") {
    Random random{1};
    for (int round = 0; round < 100; ++round) {
        const Point end{random.between(-300, 300), random.between(-300, 300)};
        const Cells line = trace(std::array{Point{}, end}, {}, everywhere);
        REQUIRE(line.population() == std::max(std::abs(end.x), std::abs(end.y)) + 1);
        REQUIRE(line.bounds() == spanning({}, end));
        line.for_each_cell([&](Point cell, State) {
            const std::int64_t around = line.cropped({cell.x - 1, cell.y - 1, 3, 3}).population();
            REQUIRE(around == (cell == Point{} || cell == end ? 2 : 3));
        });
    }
}

TEST_CASE("A pen is round, and stays inside the grid") {
    const std::array dot{Point{2, 2}};
    CHECK(trace(dot, {5}, everywhere) == sketch(".ooo./ooooo/ooooo/ooooo/.ooo."));
    CHECK(trace(dot, {5, 2}, {0, 0, 2, 2}) == sketch(".2/22"));
    CHECK_THROWS_AS(trace(std::array{Point{}, Point{70000, 0}}, {}, everywhere), InputError);
}

TEST_CASE("Turns move the cells, and come back to where they began") {
    const Clipping start{sketch("ooo./o...", {5, 5}), {5, 5, 4, 3}};
    CHECK(start.turned(Turn::clockwise).cells == sketch(".oo/..o/..o", {5, 5}));
    CHECK(start.turned(Turn::left_right).cells == sketch(".ooo/...o", {5, 5}));
    CHECK(start.turned(Turn::up_down).cells == sketch("/o/ooo", {5, 5}));
    CHECK(start.turned(Turn::clockwise).turned(Turn::anticlockwise).cells == start.cells);
    Clipping turned = start;
    for (int quarter = 0; quarter < 4; ++quarter) {
        turned = turned.turned(Turn::clockwise);
    }
    CHECK(turned.cells == start.cells);
    CHECK(turned.box == start.box);
}

TEST_CASE("The camera") {
    Camera camera;
    camera.set_view({800, 600}, GENERATE(square_lattice, hexagonal_lattice));

    SECTION("keeps the place under the pointer still throughout a zoom") {
        const glm::dvec2 pointer{700, 50};
        const Place place = camera.to_place(pointer);
        camera.zoom_about(pointer, 5);
        while (camera.advance(1.0 / 60)) {
            REQUIRE(glm::distance(camera.to_pixel(place), pointer) < 0.01);
        }
        CHECK(camera.pose().zoom == 40);
    }
    SECTION("finds each cell at its own centre, far from the origin too") {
        camera.glide_to({{{Coordinate{1} << 55U, 7 - max_coordinate / 2}}, 13});
        camera.arrive();
        for_each_point(camera.visible_cells(), [&](Point cell) {
            REQUIRE(camera.cell_at(camera.to_pixel(centre_of({cell.x, cell.y, 1, 1}))) == cell);
        });
    }
    SECTION("asks for a picture whose size follows the view's, not the grid's") {
        const Rect grid = Rect::centred(max_grid_side, max_grid_side);
        camera.glide_to(camera.fitting(grid, 10));
        camera.arrive();
        const Viewport viewport = camera.viewport(1);
        CHECK(viewport.cells().contains(grid));
        CHECK(viewport.squares.area() < Coordinate{3} * 800 * 600);
    }
}

TEST_CASE("The population log stays small, keeps its ends, and forgets what is rewound") {
    PopulationLog log;
    for (Generation generation = 0; generation <= 50000; ++generation) {
        log.record({generation, Population{2} * generation});
    }
    CHECK(log.samples().size() <= PopulationLog::max_samples);
    CHECK(log.samples().front() == PopulationSample{0, 0});
    CHECK(log.samples().back() == PopulationSample{50000, 100000});
    log.record({1, 7});
    CHECK(log.samples().size() == 2);
}

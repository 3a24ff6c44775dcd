#include "automaton/soup.hpp"
#include "catch.hpp"
#include "engines/circuit/rule_circuit.hpp"
#include "engines/gpu/compute_engine.hpp"
#include "engines/gpu/kernel_plan.hpp"
#include "engines/lockstep.hpp"
#include "engines/verify/random_world.hpp"
#include "gl/headless_context.hpp"
#include "rules/rule_text.hpp"

using namespace tessera;

TEST_CASE("lanes that share halos step as the reference does, across tiles and at walls") {
    const std::shared_ptr<gl::HeadlessContext> context = gl::context_for_thread();
    const std::vector<gpu::KernelShape> shapes = gpu::candidate_shapes(gl::capabilities());
    const auto wide = std::ranges::find(shapes, "shared-wide", &gpu::KernelShape::name);
    REQUIRE(wide != shapes.end());
    // Where there are shuffles, they must also work in subgroups that are smaller than a tile.
    gpu::KernelShape shuffled = *wide;
    shuffled.halos = gpu::Halos::shuffles;
    shuffled.group_size = 64;
    const bool shuffles = GENERATE(false, true) && gl::capabilities().shuffle_lanes > 0;
    Lockstep engines{gpu::make_compute_engine(shuffles ? shuffled : *wide)};
    const Grid grid = Grid::plane(2000, 30);
    // Life has two words to a lane, Star Wars has room for only one, and the last goes row by row.
    for (const char* name : {"Life", "Star Wars", "R4,C2,S9-30,B20-33,NC"}) {
        engines.load({soup_cells({}, grid.area()), parse_rule(name).rule, grid});
        engines.tune();
        engines.step(parse_rule(name).rule.range() > 1 ? 2 : 24);
    }
}

TEST_CASE("rules too large for the registers step through shared memory as the reference does") {
    Lockstep engines{gpu::make_compute_engine(gpu::hardware_shape)};
    Random random{1};
    const Grid grid = Grid::plane(1100, 21);
    // The rows that go in are 1, 4 and 7 ahead of those that come out.
    for (const char* name :
         {"LifeSuper", "Cyclic", "R4,C3,S9-30,B20-33,NC", "R7,C2,S40-90,B45-70,NN"}) {
        INFO(name);
        const Rule rule = parse_rule(name).rule;
        const gpu::KernelPlan plan = gpu::tuned_plan(compile(rule), gpu::hardware_shape);
        CHECK(plan.row_by_row);
        CHECK(plan.shared_words > 0);
        engines.load({arbitrary_cells(rule, grid.area(), random), rule, grid});
        engines.step(4);
    }
}

TEST_CASE("tiles that were all awake go to sleep, and wake again, with the right cells") {
    Lockstep engines{gpu::make_compute_engine(gpu::hardware_shape)};
    const Grid grid = Grid::torus(70, 60);
    engines.load({soup_cells({0.9}, grid.area()), {}, grid});
    for (std::uint64_t round = 0; round < 3; ++round) {
        engines.on_all(
            [&](Engine& engine) { engine.write(soup_cells({0.3, round}, {-35, -30, 8, 8})); });
        engines.step(45);
    }
}

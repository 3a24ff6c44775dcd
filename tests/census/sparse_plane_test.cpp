#include "engines/cpu/sparse/sparse_plane.hpp"

#include "analysis/census/cell_list.hpp"
#include "automaton/reference_engine.hpp"
#include "catch.hpp"
#include "census/specimens.hpp"
#include "engines/cpu/instruction_sets.hpp"
#include "engines/verify/random_world.hpp"

using namespace tessera;

namespace {

void follow_the_reference(const Rule& rule, Random& random) {
    INFO(to_string(rule));
    const Cells start = arbitrary_cells(rule, {random.between(-30, 0), -11, 26, 16}, random);
    const std::unique_ptr<Engine> reference = make_reference_engine();
    reference->load({start, rule});
    SparsePlane plane{rule};
    plane.load(list_of(start));
    // Equal steps in a row let tiles sleep, and a different one must wake them.
    for (const int count : {4, 4, 1, 1, 1, 8, 2, 2, 3}) {
        reference->step(count);
        plane.step(count);
        REQUIRE(cells_of(plane.cells()) == reference->read(everywhere));
        REQUIRE(plane.read() == reference->read(everywhere));
        REQUIRE(plane.statistics() == reference->statistics());
    }
}

} // namespace

TEST_CASE("the sparse plane steps as the reference engine does, with each instruction set") {
    Random random{16};
    for (const cpu::InstructionSet set : cpu::instruction_sets()) {
        CAPTURE(set);
        cpu::instruction_set_in_use() = set;
        for (const char* rule : {"B3/S23", "B36/S23", "B2/S34H", "B2-a/S12", "B2/S013V", "B3/S23/3",
                                 "345/2/4", "B2-a/S12/25", "B2/S34/3|B3/S1/3", "Bosco",
                                 "R2,C5,S2-6,B4-5,NN", "R2,C2,S5-9,B0-3,NM"}) {
            follow_the_reference(parse_rule(rule).rule, random);
        }
        for (const RuleFamily family :
             {RuleFamily::life_like, RuleFamily::life_like_with_b0, RuleFamily::map}) {
            for (int round = 0; round < 2; ++round) {
                Rule rule = arbitrary_rule(family, random);
                rule.states = 2;
                follow_the_reference(rule, random);
            }
        }
    }
}

TEST_CASE("the sparse plane takes a range as wide as its tiles") {
    const Pattern pattern = specimen("o30$22bo!", "R24,C3,S0,B1,N+");
    const std::unique_ptr<Engine> reference = make_reference_engine();
    reference->load(pattern);
    reference->step(2);
    SparsePlane plane{pattern.rule};
    plane.load(list_of(pattern.cells));
    plane.step(2);
    CHECK(cells_of(plane.cells()) == reference->read(everywhere));
}

TEST_CASE("a ship drops the tiles that it has left behind") {
    const CellList glider = list_of(specimen("bo$2bo$3o!").cells);
    SparsePlane plane{Rule{}};
    plane.load(glider);
    plane.step(400'000);
    CHECK(plane.cells() == translated(glider, {100'000, 100'000}));
    CHECK(plane.tiles() < 3000);
}

TEST_CASE("ash whose period divides the stride costs nothing to step") {
    SparsePlane plane{Rule{}};
    plane.load(list_of(specimen("3o5b2o$8b2o!").cells));
    plane.step(8);
    const std::int64_t work = plane.work();
    plane.step(4000);
    CHECK(plane.asleep());
    CHECK(plane.work() == work);
}

TEST_CASE("a sweep gives every cell that was alive, unless it is interrupted") {
    SparsePlane plane{Rule{}};
    plane.load(list_of(specimen("$3o!").cells));
    CHECK(plane.sweep(2, [] { return false; }) == list_of(specimen("bo$3o$bo!").cells));
    CHECK_FALSE(plane.sweep(2, [] { return true; }));
}

// The other engines are checked against the reference, and the reference against these known facts.

#include "catch.hpp"
#include "sketch.hpp"
#include "support/error.hpp"

using namespace tessera;

namespace {

Cells evolved(const Cells& cells, std::string_view rule, Generation generations) {
    const auto engine = world_of(cells, rule);
    engine->step(generations);
    return engine->read(everywhere);
}

} // namespace

TEST_CASE("a glider moves one cell diagonally in four generations") {
    const std::string rule = GENERATE("B3/S23", "AntiLife", "R1,C0,M1,S3..4,B3..3,NM");
    CHECK(evolved(sketch(glider_sketch), rule, 40) == sketch(glider_sketch, {10, 10}));
}

TEST_CASE("one cell gives birth to the shape of its neighbourhood") {
    const auto [rule, drawing, corner] = GENERATE(table<std::string, std::string, Point>({
        {"B1/S", "ooo/o.o/ooo", {-1, -1}},
        {"B1/SH", "oo./o.o/.oo", {-1, -1}},
        {"B1/SV", ".o./o.o/.o.", {-1, -1}},
        {"B1c/S", "o.o/.../o.o", {-1, -1}},
        {"B1e/S/3", ".o./o2o/.o.", {-1, -1}},
        {"W30", ".o./ooo", {-1, 0}},
        {"R2,C2,S0,B1,NN", "..o../.ooo./ooooo/.ooo./..o..", {-2, -2}},
        {"R2,C2,S,B1,NC", ".ooo./ooooo/oo.oo/ooooo/.ooo.", {-2, -2}},
    }));
    CAPTURE(rule);
    CHECK(evolved(sketch("o"), rule, 1) == sketch(drawing, corner));
}

TEST_CASE("dying cells age, are no neighbours, and block birth") {
    CHECK(evolved(sketch("o23"), "B1e/S/4", 1) == sketch(".o../o23./.o..", {-1, -1}));
}

TEST_CASE("under B0 the cells are the difference from the background") {
    CHECK(evolved(sketch("o"), "B03/S23", 1) == sketch("ooo/ooo/ooo", {-1, -1}));
    CHECK(evolved(sketch("o"), "B03/S23", 2).population() == 5);
    CHECK(evolved({}, "B0/S:T4,4", 1).empty());
}

TEST_CASE("a step across an edge lands where the grid joins it") {
    // Each grid is 10x8, from (-5, -4) to (4, 3), except for the sphere.
    const auto [suffix, outside, inside] = GENERATE(table<std::string, Point, Point>({
        {"T10,8", {5, 4}, {-5, -4}},
        {"T0,8", {1000, -5}, {1000, 3}},
        {"T10+3,8", {0, 4}, {3, -4}},
        {"T10,8-2", {5, 0}, {-5, -2}},
        {"K10*,8", {-5, 4}, {4, -4}},
        {"K10*,8", {5, -4}, {-5, -4}},
        {"K10,8*", {5, -4}, {-5, 3}},
        {"C10,8", {-4, -5}, {3, 3}},
        {"C10,8", {-6, -5}, {-5, -4}},
        {"S10", {2, -6}, {-5, 2}},
        {"S10", {5, -3}, {-3, 4}},
    }));
    CAPTURE(suffix);
    CHECK(parse_rule("Life:" + suffix).grid->resolve(outside) == inside);
}

TEST_CASE("a glider comes home on a torus, and becomes a block in a dead corner") {
    const Cells glider = sketch(glider_sketch);
    CHECK(evolved(glider, "Life:T8,6", Generation{4} * 24) == glider);
    CHECK(evolved(glider, "Life:P10,10", 40) == sketch("oo/oo", {3, 3}));
}

TEST_CASE("cells that do not fit are refused, and the world stays") {
    const auto engine = world_of(sketch("oo"), "Life:P10,10");
    CHECK_THROWS_AS(engine->write(sketch("oo", {4, 0})), InputError);
    CHECK_THROWS_AS(engine->write(sketch("2")), InputError);
    CHECK(engine->read(everywhere) == sketch("oo"));
}

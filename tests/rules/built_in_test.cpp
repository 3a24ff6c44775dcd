#include "catch.hpp"
#include "engines/cpu/cpu_engine.hpp"
#include "langtons_loop.hpp"
#include "rules/rule_text.hpp"
#include "sketch.hpp"

using namespace tessera;

namespace {

Cells after(const char* rule, const Cells& cells, Generation generations) {
    const auto engine = cpu::make_cpu_engine();
    engine->load({cells, parse_rule(rule).rule});
    engine->step(generations);
    return engine->read(everywhere);
}

} // namespace

TEST_CASE("Langton's ant builds its road, 12 cells every 104 steps") {
    const Cells ant = sketch("2");
    CHECK(after("Langtons-Ant", ant, 1) == sketch("o3"));
    CHECK(after("Langtons-Ant", ant, 11104).population() ==
          after("Langtons-Ant", ant, 11000).population() + 12);
    CHECK(after("LangtonsAnt_RL", ant, 500) == after("Turmite_120080", ant, 500));
}

TEST_CASE("Langton's loop has copied itself after 151 generations") {
    const Cells loop = sketch(langtons_loop_sketch);
    CHECK(after("Langtons-Loops", loop, 151).cropped({11, 0, 15, 10}) == loop.translated({11, 0}));
}

TEST_CASE("a new cell takes after its parents in Immigration and QuadLife") {
    CHECK(after("Immigration", sketch("o22"), 1) == sketch("2/2/2", {1, -1}));
    CHECK(after("QuadLife", sketch("o23"), 1) == sketch("4/2/4", {1, -1}));
}

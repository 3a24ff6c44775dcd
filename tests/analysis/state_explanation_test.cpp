#include "analysis/cell_explanation.hpp"
#include "catch.hpp"
#include "sketch.hpp"

using namespace tessera;

TEST_CASE("under a table, an explanation quotes the line that matches") {
    const auto wire = world_of(sketch("o333"), "WireWorld");
    CHECK(explain_cell(*wire, {1, 0}).outcome == "Becomes electron head");
    CHECK_THAT(explain_cell(*wire, {1, 0}).reason, mentions("3,1,a,i,j,k,l,m,n,1\n(wire beside"));
    CHECK(explain_cell(*wire, {3, 0}).outcome == "Stays wire");
    CHECK_THAT(explain_cell(*wire, {3, 0}).reason, mentions("No line"));
}

TEST_CASE("an explanation counts marked cells as alive, and weights as they weigh") {
    const auto marked = make_reference_engine();
    marked->load({sketch("353/.../ooo/.6."), parse_rule("LifeHistory").rule});
    CHECK(explain_cell(*marked, {1, -1}).reason == "It has 3 live neighbours. Birth needs 3.");
    CHECK(explain_cell(*marked, {0, 0}).next == 4);
    CHECK_THAT(explain_cell(*marked, {1, 2}).reason, mentions("overrules"));

    const auto weighted = world_of(sketch("o.o"), "R1,C2,S,B5,NW000203000");
    CHECK(explain_cell(*weighted, {1, 0}).reason ==
          "The weights of the cells add up to 5. Birth needs 5.");
}

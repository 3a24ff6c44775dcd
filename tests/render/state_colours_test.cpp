#include "render/state_colours.hpp"

#include "catch.hpp"
#include "render/recording.hpp"
#include "rules/files/rule_file.hpp"
#include "sketch.hpp"

using namespace tessera;

TEST_CASE("a picture shows a rule's own colours, on its own ground") {
    const int states = GENERATE(4, 256);
    const Rule rule = read_rule_file(
        {fmt::format("@RULE Paint\n@TABLE\nn_states:{}\nneighborhood:Moore\nsymmetries:none\n"
                     "@COLORS\n0 250 240 230\n1 10 20 30\n3 200 0 100\n",
                     states)});
    const auto engine = make_reference_engine();
    engine->load({sketch("o.3"), rule});
    const Picture picture = still_picture(*engine, Framing::scaled({0, 0, 3, 1}, rule, 10), {});
    CHECK(picture.colours.size() <= 255);
    CHECK(picture.at(5, 5) == Colour{10, 20, 30});
    CHECK(picture.at(15, 5) == Colour{250, 240, 230});
    CHECK(picture.at(25, 5) == Colour{200, 0, 100});
}

TEST_CASE("colours that are made for a dark ground get one, and other rules keep the theme") {
    const Palette& paper = *find_palette("Paper");
    CHECK(StateColours{parse_rule("LifeHistory").rule, paper}.of_state(0) ==
          palettes().front().background);
    CHECK(StateColours{parse_rule("Star Wars").rule, paper}.of_state(0) == paper.background);
}

#include "catch.hpp"
#include "engines/lockstep.hpp"
#include "engines/verify/random_world.hpp"
#include "formats/pattern_file.hpp"
#include "sketch.hpp"

using namespace tessera;

TEST_CASE("alternating rules take turns on every grid, from either parity") {
    const auto [text, even, odd] = GENERATE(table<std::string, std::string, std::string>({
        {"B3/S23|B36/S125", "B3/S23", "B36/S125"},
        {"B2/S34/3H|B24/S3/3H", "B2/S34/3H", "B24/S3/3H"},
        {"R2,C2,S5-9,B7-8|R2,C2,S4-11,B6", "R2,C2,S4-11,B6", "R2,C2,S5-9,B7-8"},
    }));
    const Rule rule = parse_rule(text).rule;
    Lockstep engines;
    Random random{31};
    for (const Grid& grid : grids_of_size(40, 33, random)) {
        const Rect region = Rect::centred(40, 33).intersected(grid.area());
        const Pattern start{arbitrary_cells(rule, region, random), rule, grid,
                            random.between(0, 1)};
        const auto by_hand = make_reference_engine();
        by_hand->load(start);
        while (by_hand->generation() < 20) {
            by_hand->set_rule(parse_rule(by_hand->generation() % 2 == 0 ? even : odd).rule);
            by_hand->step(1);
        }
        engines.load(start);
        engines.step(20 - start.generation);
        CHECK(engines.reference().read(everywhere) == by_hand->read(everywhere));
    }
}

TEST_CASE("a world under alternating rules is saved with its turn") {
    const Format format =
        GENERATE(Format::rle, Format::plaintext, Format::life_106, Format::macrocell);
    const Pattern pattern{sketch(glider_sketch), parse_rule("B3/S23|B36/S23").rule,
                          Grid::torus(20, 20), 7};
    CHECK(read_pattern(write_pattern(pattern, format), "saved").pattern == pattern);
    CHECK_THAT(notices_on_saving(pattern, format).at(0), mentions("save an even generation"));
}

#include "automaton/parity.hpp"

#include "automaton/reference_engine.hpp"
#include "catch.hpp"
#include "engines/cpu/cpu_engine.hpp"
#include "engines/lockstep.hpp"
#include "engines/verify/random_world.hpp"
#include "formats/pattern_file.hpp"
#include "rules/rule_text.hpp"

using namespace tessera;

namespace {

constexpr auto parity_rules = std::to_array<const char*>({
    "M0,7,12,1,9,3,3,14,2,0,15,6,8,11,5,4",
    "M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0",
    "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15|M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15",
    "B1/S12/3LE",
    "R1,C2,S1-2,B2,N@F2L",
    "B46X/S345L",
    "B2/S13/4LI|B23/S1/4LI",
    "R4,C2,S20-50,B24-40,NL",
    "R1,C3,S2-5,B3-4,NW123405100,012L",
});

Cells after_steps(const Pattern& start, Generation count) {
    const auto engine = make_reference_engine();
    engine->load(start);
    engine->step(count);
    return engine->read(everywhere);
}

} // namespace

TEST_CASE("Margolus and triangular worlds match the reference, and go on from a file", "[parity]") {
    const std::string text = GENERATE(from_range(parity_rules));
    const Rule rule = parse_rule(text).rule;
    CHECK(to_string(rule) == text);
    Lockstep engines;
    Random random{24};
    for (const Grid& grid :
         {Grid{}, Grid::plane(38, 22), Grid{Topology::torus, 38, 22, EdgePair::top_bottom, 4}}) {
        engines.load({arbitrary_cells(rule, Rect::centred(38, 22), random), rule, grid, 1});
        engines.step(3);
        engines.step(rule.range() < 3 ? 17 : 1);
        const Pattern odd = snapshot(engines.reference());
        REQUIRE(odd.cells.population() > 0);
        for (const Format format :
             {Format::rle, Format::macrocell, Format::plaintext, Format::life_106}) {
            if (rule.states == 2 || format == Format::rle || format == Format::macrocell) {
                CHECK(read_pattern(write_pattern(odd, format), "saved").pattern == odd);
            }
        }
    }
}

TEST_CASE("triangles keep their parity across strips and beyond the shaders' range", "[parity]") {
    const auto [text, width] = GENERATE(table<std::string, Coordinate>(
        {{"B1/S12LE", 1000}, {"B456/S34L", 300}, {"R6,C2,S40-120,B50-100,NL", 40}}));
    const Rule rule = parse_rule(text).rule;
    Random random{5};
    Lockstep engines{cpu::make_cpu_engine()};
    engines.load({arbitrary_cells(rule, {-7, 3, width, 19}, random), rule});
    engines.step(3);
    CHECK(engines.reference().statistics().population > 0);
}

TEST_CASE("the gates of any Margolus rule match the reference", "[parity]") {
    Random random{8};
    Lockstep engines{cpu::make_cpu_engine()};
    // The first clears every block, and the second leaves each as it is.
    MargolusRule blocks;
    for (int trial = 0; trial < 20; ++trial) {
        for (int block = 1; block <= MargolusRule::full && trial > 0; ++block) {
            blocks.becomes.at(static_cast<std::size_t>(block)) =
                static_cast<std::uint8_t>(trial == 1 ? block : random.between(0, 15));
        }
        engines.load({arbitrary_cells({}, {-9, -4, 30, 20}, random), {.margolus = blocks}});
        engines.step(3);
    }
}

TEST_CASE("only a snapped move keeps the future", "[parity]") {
    const Rule rule = parse_rule(GENERATE(parity_rules[0], parity_rules[5])).rule;
    Random random{6};
    const Cells cells = arbitrary_cells(rule, {0, 0, 12, 12}, random);
    for_each_point({-2, -1, 3, 3}, [&](Point move) {
        CHECK((after_steps({cells.translated(move), rule}, 2) ==
               after_steps({cells, rule}, 2).translated(move)) == (snapped(move, rule) == move));
    });
}

TEST_CASE("an RLE's margins give its phase to a reader that ignores Pos and Gen", "[parity]") {
    const Rule rule = parse_rule(GENERATE(parity_rules[0], parity_rules[5])).rule;
    Random random{7};
    for_each_point({0, 0, 2, 4}, [&](Point corner) {
        const Pattern start{
            arbitrary_cells(rule, {corner.x, corner.y, 9, 9}, random), rule, {}, 2 + corner.y / 2};
        const std::string text = write_pattern(start, Format::rle);
        const Cells found =
            after_steps(read_pattern(text.substr(text.find('\n')), "bare").pattern, 4);
        const Cells wanted = after_steps(start, 4);
        CHECK(found.translated(wanted.bounds().origin() - found.bounds().origin()) == wanted);
    });
}

TEST_CASE("a pattern that fills its grid loses no cell to parity", "[parity]") {
    const std::string rule = parity_rules[0];
    const auto read = [&](const std::string& grid) {
        return read_pattern("x = 6, y = 6, rule = " + rule + grid + "\n2o3bo5$5bo!", "full");
    };
    const Cells round = read(":T6,6").pattern.cells;
    CHECK(round.population() == 4);
    CHECK(round.at({-2, -2}) == 1);
    CHECK(round.at({-3, -3}) == 1);
    CHECK(read(":P6,6").pattern.cells.population() == 4);
    CHECK_THAT(read(":P6,6").notices.at(0), mentions("one cell off"));
}

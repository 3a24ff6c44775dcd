#include "arbitrary.hpp"
#include "automaton/marking.hpp"
#include "catch.hpp"
#include "rules/isotropic.hpp"
#include "rules/rule_text.hpp"
#include "support/error.hpp"

#include <set>

using namespace tessera;

namespace {

std::string canonical(const std::string& text) {
    const RuleText parsed = parse_rule(text);
    return to_string(parsed.rule, parsed.grid.value_or(Grid{}));
}

const std::string life_map =
    "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaID"
    "ogIAAgACAAIAAAAAAAA";
const std::string bosco = "R5,C0,M1,S34..58,B34..45,NM";

} // namespace

TEST_CASE("each spelling of a rule gives its canonical string") {
    const auto [text, expected] = GENERATE(table<std::string, std::string>({
        {"B3/S23", "B3/S23"},
        {"23/3", "B3/S23"},
        {"3/23", "B23/S3"},
        {"S23/B3", "B3/S23"},
        {"b3s23", "B3/S23"},
        {" B3 / S32 ", "B3/S23"},
        {"B3_S23", "B3/S23"},
        {"B3/23", "B3/S23"},
        {"23/B3", "B3/S23"},
        {"B2/S", "B2/S"},
        {"/2", "B2/S"},
        {"B3", "B3/S"},
        {"23/", "B/S23"},
        {"bs", "B/S"},
        {"b2s34h", "B2/S34H"},
        {"B13/S012V", "B13/S012V"},
        {"B2-a/S12", "B2-a/S12"},
        {"B2\u2013a/S12", "B2-a/S12"},
        {"B2ceikn/S12", "B2-a/S12"},
        {"B3cekainyqjr/S2ka", "B3/S2ak"},
        {"B2omp/S34H", "B2/S34H"},
        {"345/2/4", "B2/S345/4"},
        {"B2/S345/C4", "B2/S345/4"},
        {"B2/S345/G4", "B2/S345/4"},
        {"g4b2s345", "B2/S345/4"},
        {"/2/3", "B2/S/3"},
        {"34/2/256H", "B2/S34/256H"},
        {"23/3/2", "B3/S23"},
        {life_map, "B3/S23"},
        {life_map + "==/5", "B3/S23/5"},
        {bosco, bosco},
        {"5,34,45,34,58", bosco},
        {"R5,C2,S33-57,B34-45", bosco},
        {"r5b34t45s34t58", bosco},
        {"R5,C1,M0,S33..57,B34..45", bosco},
        {"R2,C3,S9,2-3,4,B7-8,NN", "R2,C3,S2-4,9,B7-8,NN"},
        {"R2,C2,S,B3,NC", "R2,C2,S,B3,NC"},
        {"R2,C0,M0,S3..9,B0..4,NM", "R2,C0,M0,S3..9,B0..4,NM"},
        {"R2,C0,M1,S3..5,B3..4,n+", "R2,C2,S2-4,B3-4,N+"},
        {"R2,C2,S2,B3,N@a9189fh", "R2,C2,S2,B3,N@A9189FH"},
        {"R1,C3,S2,B3,NW010181010001018201,0f2", "R1,C3,S2,B3,NW1191011A1,0F2"},
        {"B22-a/S", "B2-a/S"},
        {"B2-a2-c/S1", "B2-ac/S1"},
        {"B2a22c/S", "B2ac/S"},
        {"B3/S23:", "B3/S23"},
        {"B3/S23:T", "B3/S23"},
        {"wire world:T8", "WireWorld:T8,8"},
        {"Langton's ant", "Langtons-Ant"},
        {"B3/S23Investigator", "LifeInvestigator"},
        {"Bosco", bosco},
        {"conway\u2019s life", "B3/S23"},
        {"Day and Night", "B3678/S34678"},
        {"BriansBrain", "B2/S/3"},
        {"B3/S23History", "LifeHistory"},
        {"Life | HighLife:T9", "B3/S23|B36/S23:T9,9"},
        {"Life|23/3", "B3/S23"},
        {"r2b0008c0s0001e0", "R2,C2,S6-9,B7-8,12,NM"},
        {"g3r2bb00000s800001z", "R2,C3,S0-1,24,B21-22,24,NM"},
        {"Conway++", "B3/S234c"},
        {"conway--", "B3/S2-ei3"},
        {"\"Conway\u2019s Game-of-Life.\"", "B3/S23"},
        {"R2,C2,S2,4,B3|R2,C2,S5,7,B3", "R2,C2,S2,4,B3,NM|R2,C2,S5,7,B3,NM"},
        {"b36s23super", "B36/S23Super"},
        {"Life:t10", "B3/S23:T10,10"},
        {"B3/S23:T0,0", "B3/S23"},
        {"B3/S23:P0,20", "B3/S23:P0,20"},
        {"B3/S23:T30+35,20", "B3/S23:T30+5,20"},
        {"B3/S23:T30,20-2", "B3/S23:T30,20-2"},
        {"B3/S23:K10,8", "B3/S23:K10,8*"},
        {"B3/S23:K10*-3,8", "B3/S23:K10*+1,8"},
        {"B3/S23:K9*+1,8", "B3/S23:K9*,8"},
        {"B3/S23:C30,20", "B3/S23:C30,20"},
        {"B3/S23:S30", "B3/S23:S30"},
    }));
    CAPTURE(text);
    CHECK(canonical(text) == expected);
}

TEST_CASE("any rule and grid parse back from their string") {
    Random random{1};
    for (int round = 0; round < 2000; ++round) {
        const Rule rule = any_rule(random);
        const Grid grid = any_grid(random);
        const std::string text = to_string(rule, grid);
        CAPTURE(text);
        const RuleText parsed = parse_rule(text);
        REQUIRE(parsed.rule == rule);
        REQUIRE(parsed.grid.value_or(Grid{}) == grid);
    }
}

TEST_CASE("a bad rule is refused with its cause") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"", "the rule is missing"},
        {"B36/S239", "\"B36/S239\": a cell has at most 8 neighbours; remove the 9"},
        {"B7/S2H", "at most 6 neighbours"},
        {"B5/S2V", "at most 4 neighbours"},
        {"B1a/S", "no shape 1a; 1 takes the letters ce"},
        {"B2-/S", "the minus after 2"},
        {"B3/B2", "birth is given twice"},
        {"B3/S23/", "does not belong"},
        {"23", "which counts are for birth"},
        {"B2/S/257", "from 2 to 256"},
        {"B02/S/3", "cannot have B0"},
        {"MAPabc", "86, 22 or 6 characters"},
        {"W256", "from 0 to 255"},
        {"R501,C0,M0,S1..2,B1..2,NM", "from 1 to 500"},
        {"R1,C0,M0,S1..9,B1..2,NM", "at most 8 neighbours"},
        {"R2,C0,M0,S5..2,B1..2,NM", "run backwards"},
        {"R2,C2,S2,B3,NQ", "\"NQ\" is not supported"},
        {"R2,C2,S2,B3,N@891", "takes 6 hexadecimal digits, not 3"},
        {"R1,C2,S2,B3,NW1111", "takes 9 or 18"},
        {"R1,C3,S2,B3,NW111101111,01", "3 states"},
        {"R1,C2,S2,B8,NW111101111,12", "empty space"},
        {"R51,C2,S2,B3,NG", "from 1 to 50"},
        {"B4a/S345L", "is no count of triangles"},
        {"B2/S17LI", "LI has six neighbours; remove the 7"},
        {"B2/S1LH", "keep only one of L, H and V"},
        {"R251,C2,S2,B3,NL", "from 1 to 250"},
        {"B4/S345L:K20*,20", "only on a plane or a torus"},
        {"B4/S345L:T20+1,20", "an even shift"},
        {"B4/S345L:P21,20", "make the grid 22x20"},
        {"B4/S345L|B4/S345LV", "the same states, range and neighbourhood"},
        {"M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,16", "from 0 to 15"},
        {"M0,2,,3", "from 0 to 15"},
        {"M15,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15", "start with 15 and end with 0"},
        {"M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15History", "go only with"},
        {"B3/S23|", "the rule is missing"},
        {"B3/S23|B2/S/3", "the same states"},
        {"B2/S34H|B2/S34", "and neighbourhood"},
        {"R2,C2,S2,B3|R3,C2,S2,B3", "range"},
        {"B3/S23|B03/S23", "cannot have B0"},
        {"LifeSuper|HighLifeHistory", "the same states"},
        {"BoscoInvestigator", "nearest neighbours"},
        {"R2,C2,S2", "ends too soon"},
        {"HighLife+", "no rule has this name"},
        {"256ColourTest", "no rule has this name"},
        {"3DLife", "no rule has this name"},
        {"Mapmaker", "no rule has this name"},
        {"-Life", "no rule has this name"},
        {"WireWorld*", "no rule has this name"},
        {"r2b7s5", "6 hexadecimal digits"},
        {"Banks-II", "\"Banks-II\": no rule has this name"},
        {"B2/S/3History", "two states"},
        {"B3/S23:X5", "must start with P"},
        {"B3/S23:Tx", "size is missing"},
        {"B3/S23:T99999999999999999999", "size limit"},
        {"B3/S23:T10+1,10+1", "one pair of edges"},
        {"B3/S23:T10+1,0", "infinite side"},
        {"B3/S23:K0,10", "infinite side"},
        {"B3/S23:P10+1,10", "can be shifted"},
        {"B3/S23:T10*,10", "only a Klein bottle"},
        {"B3/S23:S10,12", "square"},
    }));
    CAPTURE(text);
    CHECK_THROWS_AS(parse_rule(text), InputError);
    CHECK_THROWS_WITH(parse_rule(text), mentions(cause));
}

TEST_CASE("only History and Super rules read states by parity") {
    CHECK(states_by_parity(parse_rule("LifeHistory").rule.marking));
    CHECK(states_by_parity(parse_rule("b36s23super:T8").rule.marking));
    CHECK_FALSE(states_by_parity(parse_rule("Life").rule.marking));
}

TEST_CASE("the shapes of a neighbourhood cover each arrangement once") {
    const auto [neighbourhood, shapes, arrangements] =
        GENERATE(table<Neighbourhood, std::size_t, std::size_t>({
            {Neighbourhood::moore, 51, 256},
            {Neighbourhood::hexagonal, 13, 64},
            {Neighbourhood::von_neumann, 5, 16},
        }));
    std::multiset<Block> blocks;
    for (const NeighbourShape& shape : shapes_of(neighbourhood)) {
        blocks.insert(shape.blocks.begin(), shape.blocks.end());
    }
    CHECK(shapes_of(neighbourhood).size() == shapes);
    CHECK(blocks.size() == arrangements);
    CHECK(std::set(blocks.begin(), blocks.end()).size() == arrangements);
}

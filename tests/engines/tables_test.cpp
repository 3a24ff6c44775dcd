#include "automaton/marking.hpp"
#include "automaton/soup.hpp"
#include "automaton/table/rule_table.hpp"
#include "catch.hpp"
#include "engines/circuit/rule_circuit.hpp"
#include "engines/cpu/cpu_engine.hpp"
#include "engines/lockstep.hpp"
#include "engines/verify/random_world.hpp"
#include "formats/pattern_file.hpp"
#include "langtons_loop.hpp"
#include "locations.hpp"
#include "rules/files/rule_file.hpp"
#include "sketch.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

using namespace tessera;

namespace {

Cells at_origin(const Cells& cells) {
    return cells.translated(-cells.bounds().origin());
}

struct TableKind {
    std::string neighbourhood;
    int neighbours = 0;
    std::string symmetry;
};

/// Each input is a state, a variable of a few states that may be repeated, or anything.
Rule arbitrary_table(const TableKind& kind, int states, int lines, Random& random) {
    std::string text =
        fmt::format("@RULE Trial\n@TABLE\nn_states:{}\nneighborhood:{}\nsymmetries:{}\n", states,
                    kind.neighbourhood, kind.symmetry);
    const auto state = [&](int least) { return std::to_string(random.between(least, states - 1)); };
    constexpr int variables = 12;
    for (int variable = 0; variable < variables; ++variable) {
        text += fmt::format("var v{}={{{}", variable, state(0));
        for (int more = 0; more < std::min(states / 2, 6); ++more) {
            text += ',' + state(0);
        }
        text += "}\n";
    }
    for (int input = 0; input <= kind.neighbours; ++input) {
        text += fmt::format("var any{}={{0", input);
        for (int other = 1; other < states; ++other) {
            text += fmt::format(",{}", other);
        }
        text += "}\n";
    }
    for (int line = 0; line < lines; ++line) {
        const int live = random.between(0, kind.neighbours);
        for (int input = 0; input <= kind.neighbours; ++input) {
            const std::array choices{fmt::format("any{}", input), fmt::format("any{}", input),
                                     fmt::format("v{}", random.below(variables))};
            text += (input == live ? state(1) : random.pick(choices)) + ',';
        }
        text += state(0) + '\n';
    }
    return read_rule_file({text, "trial"});
}

Cells mixed_cells(const Rule& rule, const Rect& region, Random& random) {
    Cells cells;
    for_each_point(region, [&](Point cell) {
        cells.set(cell, random.one_in(3) ? 0 : static_cast<State>(random.below(rule.states)));
    });
    return cells;
}

/// Steps a soup, which must change, on a grid that is chosen at random.
void step_soup(Lockstep& engines, const Rule& rule, Random& random, Generation generations) {
    const Grid grid =
        random.pick(grids_of_size(random.between(33, 40), random.between(9, 14), random));
    const Cells start = mixed_cells(rule, Rect::centred(40, 14).intersected(grid.area()), random);
    engines.load({start, rule, grid});
    engines.step(1);
    CHECK(engines.reference().read(everywhere) != start);
    engines.step(generations);
}

} // namespace

TEST_CASE("tables, trees, marks and neighbourhoods give Golly's results on every engine") {
    // The other shapes and the fragment engine share their gates, and meet the random tables below.
    const EngineChoice choice =
        GENERATE(EngineChoice::compute, EngineChoice::cpu, EngineChoice::hashlife);
    Lockstep engines{make_engine({choice}, {})};
    std::ifstream cases{test_data("engines/rules.jsonl")};
    int count = 0;
    for (std::string line; std::getline(cases, line); ++count) {
        const nlohmann::json expected = nlohmann::json::parse(line);
        CAPTURE(expected["name"]);
        const Pattern start =
            read_pattern(expected["input"].get<std::string>(), "case", with_marks).pattern;
        if (choice == EngineChoice::hashlife && start.rule.range() > 1) {
            continue;
        }
        engines.load(start);
        engines.step(expected["generations"].get<Generation>());
        const std::string result =
            "x = 0, y = 0, rule = /2/256\n" + expected["result"].get<std::string>();
        CHECK(at_origin(engines.reference().read(everywhere)) ==
              at_origin(read_pattern(result, "result").pattern.cells));
    }
    CHECK(count == 52);
}

TEST_CASE("random tables step as the reference does, as circuits and as trees") {
    Lockstep engines;
    Random random{21};
    int walked = 0;
    for (const auto& [kind, states, lines] : std::vector<std::tuple<TableKind, int, int>>{
             {{"Moore", 8, "rotate4"}, 2, 3},
             {{"Moore", 8, "permute"}, 3, 4},
             {{"hexagonal", 6, "none"}, 6, 5},
             {{"Moore", 8, "rotate4"}, 5, 6},
             {{"vonNeumann", 4, "none"}, 200, 24},
         }) {
        const Rule rule = arbitrary_table(kind, states, lines, random);
        CAPTURE(kind.neighbourhood, states);
        walked += has_circuit(rule) ? 0 : 1;
        step_soup(engines, rule, random, 18);
    }
    CHECK(walked == 2);
}

TEST_CASE("a table's tree says what its lines say") {
    Random random{22};
    for (const TableKind& kind : std::vector<TableKind>{{"Moore", 8, "permute"},
                                                        {"Moore", 8, "rotate8reflect"},
                                                        {"hexagonal", 6, "permute"},
                                                        {"vonNeumann", 4, "reflect_horizontal"},
                                                        {"oneDimensional", 2, "reflect"}}) {
        for (int round = 0; round < 6; ++round) {
            const Rule rule =
                arbitrary_table(kind, random.between(2, 5), random.between(1, 9), random);
            REQUIRE(rule.table->tree() != nullptr);
            int differences = 0;
            for (int trial = 0; trial < 500; ++trial) {
                NineCells cells{};
                std::ranges::generate(
                    cells, [&] { return static_cast<State>(random.below(rule.states)); });
                differences += rule.table->tree()->next(cells) != rule.table->next(cells) ? 1 : 0;
            }
            CHECK(differences == 0);
        }
    }
}

TEST_CASE("a table that is too intricate for a tree still runs on the processor") {
    Random random{23};
    const Rule rule = arbitrary_table({"Moore", 8, "rotate8reflect"}, 60, 150, random);
    REQUIRE(rule.table->tree() == nullptr);
    CHECK_FALSE(suits_shaders(rule));
    Lockstep engines{cpu::make_cpu_engine()};
    step_soup(engines, rule, random, 1);
}

TEST_CASE("a large table's still parts sleep, and wake when a signal comes") {
    const EngineChoice choice = GENERATE(EngineChoice::cpu, EngineChoice::hashlife);
    Lockstep engines{make_engine({choice, std::size_t{1} << 20U}, {})};
    const Rule rule = parse_rule("Langtons-Loops").rule;
    REQUIRE_FALSE(has_circuit(rule));
    for (const Grid& grid : {Grid{}, Grid::plane(41, 30)}) {
        engines.load({sketch(langtons_loop_sketch, {-8, -5}), rule, grid});
        for (const Generation count : {7, 160, 133}) {
            engines.step(count);
        }
    }
}

TEST_CASE("a world of History or Super takes marks at any time") {
    Lockstep engines;
    const Grid grid = Grid::torus(40, 24);
    engines.load({soup_cells({}, grid.area()), parse_rule("LifeSuper").rule, grid});
    // The fast engines start with three states, and go on to seven and to all 26.
    for (const int mark : {2, 5, 6, 9}) {
        engines.step(3);
        Cells marked;
        soup_cells({0.1, static_cast<std::uint64_t>(mark)}, grid.area())
            .for_each_cell(
                [&](Point cell, State /*alive*/) { marked.set(cell, static_cast<State>(mark)); });
        engines.on_all([&](Engine& engine) { engine.write(marked); });
    }
    engines.step(3);
    engines.on_all([](Engine& engine) { engine.set_rule(parse_rule("LifeHistory").rule); });
    engines.step(3);
}

TEST_CASE("marks and weights step as the reference has them") {
    Random random{24};
    Lockstep engines{cpu::make_cpu_engine()};
    for (const Marking marking : {Marking::history, Marking::super, Marking::investigator}) {
        for (const char* plain : {"B3/S23", "B2-a/S12", "B2/S34H", "B13/S02V", "B0124/S0358"}) {
            const Rule rule = with_marking(parse_rule(plain).rule, marking);
            // Among few states, the rarer meetings of them happen too.
            for (int round = 0; round < 8; ++round) {
                const std::array palette{0,
                                         0,
                                         0,
                                         random.between(0, rule.states - 1),
                                         random.between(0, rule.states - 1),
                                         random.between(0, rule.states / 2 - 1) * 2 + 1};
                Cells cells;
                for_each_point(Rect::centred(24, 24), [&](Point cell) {
                    cells.set(cell, static_cast<State>(random.pick(palette)));
                });
                engines.load({cells, rule, Grid::torus(24, 24)});
                engines.step(2);
            }
        }
    }
    for (const char* text :
         {"R2,C2,S0-3,B2-5,NW19A2B301C4012D30111E21903", "R4,C3,S150-330,B160-260,NG",
          "R1,C4,S300-900,B700-1400,NW7F85107F0083407F22,09F3", "R2,C2,S3-9,B0-4,N@F0A3C5",
          "R12,C2,S60-130,B70-110,NB", "R11,C3,S5-16,B8-14,N3",
          "R11,C2,S3000-9000,B4000-7000,NG"}) {
        step_soup(engines, parse_rule(text).rule, random, 2);
    }
}

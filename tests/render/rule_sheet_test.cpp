#include "automaton/soup.hpp"
#include "catch.hpp"
#include "gl/headless_context.hpp"
#include "render/rule_sheet.hpp"
#include "sketch.hpp"
#include "support/random.hpp"

using namespace tessera;

TEST_CASE("Each world of a rule sheet steps as the reference engine does") {
    const auto context = gl::context_for_thread();
    std::vector<Rule> rules;
    for (const char* text : {"B3/S23", "B2-a/S12", "B2/S34H", "B13/S13V", "B2/S/3", "B24/S345/256",
                             "B2/S34/5H", "B03/S23", "B0123478/S01234678"}) {
        rules.push_back(parse_rule(text).rule);
    }
    // Only rules without symmetry show that each neighbour has its own bit.
    for (Random random{7}; rules.size() < RuleSheet::max_worlds;) {
        BlockRule near;
        for (Block block = 1; block < block_count; ++block) {
            near.lives[block] = random.one_in(3);
        }
        rules.push_back({near, random.between(2, 4)});
    }
    Cells start = soup_cells({0.3, 5}, RuleSheet::grid.area());
    start.overlay(sketch("234", RuleSheet::grid.area().origin()));
    start.set({3, 3}, 253);

    RuleSheet sheet;
    // The second time there is an odd number of worlds, and the first ended in the other phase.
    for (const std::size_t count : {rules.size(), std::size_t{3}}) {
        const std::span<const Rule> some = std::span{rules}.subspan(count == 3 ? 6 : 0, count);
        sheet.load(some, start, {.palette = palettes().data()});
        while (sheet.generation() < 5) {
            sheet.step();
        }
        for (std::size_t world = 0; const Rule& rule : some) {
            CAPTURE(to_string(rule));
            const auto reference = make_reference_engine();
            reference->load({start.below_state(rule.states), rule, RuleSheet::grid});
            reference->step(5);
            CHECK(sheet.cells(world++) == reference->read(everywhere));
        }
    }
}

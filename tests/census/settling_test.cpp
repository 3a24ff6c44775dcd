#include "analysis/profile/outcome.hpp"
#include "analysis/profile/settling.hpp"
#include "analysis/profile/used_transitions.hpp"
#include "automaton/family.hpp"
#include "automaton/phases.hpp"
#include "automaton/soup.hpp"
#include "catch.hpp"
#include "rules/isotropic.hpp"
#include "sketch.hpp"

using namespace tessera;

namespace {

Pattern pattern_under(const Cells& cells, std::string_view rule, Generation generation = 0) {
    const RuleText text = parse_rule(rule);
    return {cells, text.rule, text.grid.value_or(Grid{}), generation};
}

/// Keeps every generation that the reference engine makes, until one comes again.
Settling settling_by_reference(const Pattern& pattern) {
    const auto engine = make_reference_engine();
    const Generation phases = std::ssize(Phases{pattern.rule});
    std::vector<Cells> past;
    for (engine->load(pattern);; engine->step(1)) {
        const Cells now = engine->read(everywhere);
        for (Generation period = phases; period <= std::ssize(past); period += phases) {
            if (*(past.end() - period) == now) {
                return {engine->generation() - period, now.empty() ? 0 : period};
            }
        }
        past.push_back(now);
    }
}

} // namespace

TEST_CASE("On a bounded grid, settling is the first repeat that the reference engine meets") {
    const auto* rule = GENERATE("B3/S23:T12,10", "B3/S23:P14,14", "B3/S23:K10*,10",
                                "B34/S12/3:T8,8", "B2/S34H:T10,10", "B03/S23:T6,6");
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        CAPTURE(rule, seed);
        const Pattern pattern = pattern_under(soup_cells({0.4, seed}, Rect::centred(6, 6)), rule,
                                              static_cast<Generation>(seed));
        CHECK(find_settling(pattern, 1 << 14) == settling_by_reference(pattern));
    }
}

TEST_CASE("On the plane, a pattern has settled when all that is left repeats or flies off") {
    const auto of = [](std::string_view drawing, Generation horizon = 4096) {
        return find_settling(pattern_under(sketch(drawing), "Life"), horizon);
    };
    // The lifespans of the R-pentomino, the diehard and the pi-heptomino are well known.
    CHECK(of(".oo/oo./.o.") == Settling{1103, 2, 6});
    CHECK(of("......o./oo....../.o...ooo") == Settling{130, 0, 0});
    CHECK(of("ooo/o.o/o.o") == Settling{173, 2, 0});
    CHECK(of(glider_sketch) == Settling{0, 0, 1});
    CHECK(of("oo/o.") == Settling{1, 1, 0});
    CHECK(of("") == Settling{});
    CHECK_FALSE(of(".oo/oo./.o.", 500));
    CHECK_THROWS_AS(find_settling(pattern_under(sketch("oo/oo"), "Seeds"), 1 << 20), Error);

    // The population is steady for 200 generations before the glider meets the block.
    Cells apart = sketch(glider_sketch);
    apart.overlay(sketch("oo/oo", {55, 55}));
    const Pattern crash = pattern_under(apart, "Life");
    CHECK(find_settling(crash, 4096) == settling_by_reference(crash));
}

TEST_CASE("Small soups that send off no ship settle on the plane as the reference engine says") {
    const auto* rule = GENERATE("B36/S125", "B2/S34H", "B3/S23/4", "B3/S23History");
    int compared = 0;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        CAPTURE(rule, seed);
        Pattern pattern = pattern_under(soup_cells({0.4, seed}, Rect::centred(5, 5)), rule, 7);
        const std::optional<Settling> found = find_settling(pattern, 300);
        if (found && found->ships == 0) {
            pattern.rule.states = pattern.rule.marking == Marking::none ? pattern.rule.states : 2;
            pattern.rule.marking = Marking::none;
            CHECK(found == settling_by_reference(pattern));
            ++compared;
        }
    }
    CHECK(compared >= 3);
}

TEST_CASE("The outcome of a soup tells well-known rules apart") {
    using enum Outcome::Kind;
    const auto under = [](const std::string& rule) {
        return outcome_of(
            pattern_under(soup_cells({0.45, 1}, Rect::centred(48, 48)), rule + ":T128,128"));
    };
    CHECK(under("B3/S") == Outcome{dies, false});
    CHECK(under("B36/S125").kind == settles);
    CHECK(under("B3/S12345") == Outcome{explodes, false});
    CHECK(under("B2/S").kind == explodes);
    CHECK(under("B45678/S2345") == Outcome{.kind = lively, .packed = true});
    CHECK(under("B2/S/3") == Outcome{lively, true});
    CHECK(outcome_of(pattern_under(sketch(glider_sketch), "B3/S23:T128,128")) ==
          Outcome{settles, true});
}

TEST_CASE("A rule keeps a pattern's transitions just if the pattern evolves the same in it") {
    const auto [drawing, text] = GENERATE(std::pair{glider_sketch, "B3/S23"},
                                          std::pair{std::string_view{"oo/22"}, "B2/S/3"});
    const Pattern pattern = pattern_under(sketch(drawing), text);
    const UsedTransitions used{pattern};
    const auto film = [&](const Rule& rule) {
        const auto engine = make_reference_engine();
        std::vector<Cells> frames;
        for (engine->load({pattern.cells, rule}); frames.size() < 4; engine->step(1)) {
            frames.push_back(engine->read(everywhere));
        }
        frames.push_back(engine->read(everywhere));
        return frames;
    };
    for (const NeighbourShape& shape : shapes_of(Neighbourhood::moore)) {
        for (const bool alive : {true, shape.count == 0}) {
            BlockRule near = *family_as<BlockRule>(pattern.rule);
            shape.set_in(near, alive, !shape.lives_in(near, alive));
            const Rule other{near, pattern.rule.states};
            CAPTURE(to_string(other));
            CHECK(used.kept_by(other) == (film(other) == film(pattern.rule)));
        }
    }
}

#include "engines/verify/verification.hpp"

#include "automaton/reference_engine.hpp"
#include "engines/verify/random_world.hpp"
#include "rules/rule_text.hpp"

#include <fmt/format.h>

#include <limits>

namespace tessera {
namespace {

/// Steps around the length of a pass, so that whole passes and their remainders both run.
std::vector<Generation> arbitrary_steps(Random& random) {
    return {1, random.between(2, 15), random.between(16, 35)};
}

void add_trials(std::vector<Trial>& trials, const Rule& rule, const Rect& region,
                std::size_t grid_count, Random& random) {
    std::vector<Grid> grids = grids_of_size(region.width, region.height, random);
    random.shuffle(grids);
    grids.resize(std::min(grids.size(), grid_count));
    for (const Grid& grid : grids) {
        trials.push_back({{arbitrary_cells(rule, region.intersected(grid.area()), random), rule,
                           grid, random.between(0, 1)},
                          arbitrary_steps(random)});
    }
}

} // namespace

std::vector<Trial> verification_trials(std::uint64_t seed) {
    constexpr std::size_t every_grid = std::numeric_limits<std::size_t>::max();
    Random random{seed};
    const Grid classic = Grid::classic();
    std::vector<Trial> trials{{{arbitrary_cells({}, classic.area(), random), {}, classic},
                               std::vector<Generation>(100, 1)}};

    std::vector<Rule> rules{Rule{}};
    for (const RuleFamily family : rule_families) {
        rules.push_back(arbitrary_rule(family, random, random.between(2, 4)));
    }
    for (const Rule& rule : rules) {
        const std::size_t grid_count = rule == Rule{} ? every_grid : 3;
        // An engine keeps to a rule's tuned kernel once it has one, so the quick one goes first.
        for (const bool tuned : {false, true}) {
            const std::size_t first = trials.size();
            for (const Rect& region :
                 {Rect::centred(1, 1), Rect::centred(31, 33), Rect::centred(50, 50),
                  Rect::centred(129, 65),
                  Rect::centred(random.between(2, 90), random.between(2, 9))}) {
                add_trials(trials, rule, region, grid_count, random);
            }
            if (tuned && rule.range() == 1) {
                add_trials(trials, rule, Rect::centred(511, 511), 1, random);
            }
            for (std::size_t index = first; index < trials.size(); ++index) {
                trials[index].tuned = tuned;
            }
        }
    }
    // Marks and a small table have circuits of their own, and a large table has another kernel.
    for (const char* name :
         {"LifeHistory", "WireWorld", "Langtons-Loops", "Hutton32", "PCA_12", "W45"}) {
        add_trials(trials, parse_rule(name).rule, Rect::centred(45, 33), 1, random);
    }
    add_trials(trials, parse_rule("B3/S23|B36/S125").rule, Rect::centred(45, 33), 3, random);
    for (const char* text : {"M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0", "B1/S12LE", "B456/S34/3L"}) {
        const Rule rule = parse_rule(text).rule;
        for (const Grid& grid : {Grid{}, Grid::plane(46, 34), Grid::torus(46, 34)}) {
            trials.push_back({{arbitrary_cells(rule, Rect::centred(46, 34), random), rule, grid,
                               random.between(0, 1)},
                              arbitrary_steps(random),
                              grid.topology == Topology::torus});
        }
    }
    return trials;
}

std::vector<Cells> expected_cells(const Trial& trial) {
    const std::unique_ptr<Engine> reference = make_reference_engine();
    reference->load(trial.start);
    std::vector<Cells> expected;
    for (const Generation count : trial.steps) {
        reference->step(count);
        expected.push_back(reference->read(everywhere));
    }
    return expected;
}

std::optional<Point> first_difference(const Cells& left, const Cells& right) {
    if (left == right) {
        return std::nullopt;
    }
    Cells either = left;
    either.overlay(right);
    std::optional<Point> first;
    either.for_each_cell([&](Point cell, State /*state*/) {
        if (!first && left.at(cell) != right.at(cell)) {
            first = cell;
        }
    });
    return first;
}

std::optional<std::string> find_mismatch(Engine& engine, const Trial& trial,
                                         const std::vector<Cells>& expected) {
    engine.load(trial.start);
    if (trial.tuned) {
        engine.prepare(std::numeric_limits<Generation>::max());
    }
    for (std::size_t index = 0; index < trial.steps.size(); ++index) {
        engine.step(trial.steps[index]);
        const Cells& wanted = expected[index];
        const Cells found = engine.read(everywhere);
        const std::string place = fmt::format(
            "{} at generation {}", to_string(engine.rule(), engine.grid()), engine.generation());
        if (const std::optional<Point> cell = first_difference(found, wanted)) {
            return fmt::format("{}: cell ({}, {}) is {}, and the reference has {}", place, cell->x,
                               cell->y, found.at(*cell), wanted.at(*cell));
        }
        if (engine.statistics() != statistics_of(wanted)) {
            return fmt::format("{}: the cells are right, but not their population or bounds",
                               place);
        }
    }
    return std::nullopt;
}

} // namespace tessera

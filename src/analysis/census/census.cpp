#include "analysis/census/census.hpp"

#include "analysis/fixed_marks.hpp"
#include "analysis/through_edges.hpp"
#include "analysis/without_marks.hpp"
#include "automaton/parity.hpp"
#include "automaton/phases.hpp"
#include "engines/cpu/cpu_engine.hpp"
#include "rules/rule_text.hpp"
#include "support/counts.hpp"
#include "support/error.hpp"

#include <set>

namespace tessera {
namespace {

void enter(Census& census, std::vector<PlacedForm> objects) {
    std::ranges::stable_sort(objects, {}, &PlacedForm::position);
    std::map<std::string, std::vector<PlacedForm>> by_code;
    for (PlacedForm& object : objects) {
        by_code[object.form->apgcode].push_back(std::move(object));
    }
    for (auto& [apgcode, alike] : by_code) {
        census.entries.push_back({apgcode, std::move(alike)});
    }
    std::ranges::stable_sort(census.entries, std::greater{},
                             [](const CensusEntry& entry) { return entry.objects.size(); });
}

/// Room for a pattern to do what patterns that settle do, and little more.
SettleLimits limits_for(std::int64_t population, Generation max_generations) {
    return {.generations = max_generations,
            .population = 1'000'000 + 2 * population,
            .tiles = 250'000 + 2 * population,
            .work =
                std::max(max_generations, default_census_generations) * (160 + population / 1000)};
}

Census census_on_plane(const Pattern& pattern, Generation max_generations,
                       const ProgressListener& listener) {
    CellList cells = list_of(pattern.cells);
    Generation start = pattern.generation;
    if (const Phases phases{pattern.rule}; phases.index_at(start) != 0) {
        SparsePlane odd{phases.at(start)};
        odd.load(cells);
        odd.step(1);
        cells = odd.cells();
        ++start;
    }

    Settler settler{pattern.rule};
    const Survey present = settler.quick_survey(cells, OnUnknown::carry_on);
    Ash ash{.objects = present.objects()};
    if (!present.unknown.empty() || present.next_encounter()) {
        const SettleLimits limits = limits_for(std::ssize(cells), max_generations);
        ash = settler.settle(cells, limits, [&] { return !listener(settler.progress(limits)); });
    }

    Census census{ash.ending, ash.generations, start};
    if (ash.ending == SettleResult::settled) {
        census.generation += ash.generations;
        enter(census, std::move(ash.objects));
    } else {
        census.unknown_cells = std::ssize(present.unknown);
        enter(census, present.objects());
    }
    return census;
}

/// The settler knows no walls, so an engine runs the pattern until its objects keep clear of them.
Census census_among_walls(const Pattern& pattern, const FixedMarks& walls,
                          Generation max_generations, const ProgressListener& listener) {
    // Beyond this, the marks of escaping ships would take gigabytes.
    constexpr Coordinate largest_side = 16384;
    const auto meets_wall = [&](const PlacedForm& group) {
        const Form& form = *group.form;
        return form.moves() ? walls.disturb(group.reach(), form.displacement)
                            : std::ranges::any_of(form.envelope, [&](const ListedCell& cell) {
                                  return walls.touch(cell.at + group.position);
                              });
    };
    const std::unique_ptr<Engine> engine = cpu::make_cpu_engine();
    engine->load(pattern);
    Settler settler{without_marks(pattern.rule)};
    std::optional<Census> at_start;
    for (Generation watched = 0;; watched = engine->generation() - pattern.generation) {
        const CellList cells = list_of(walls.live_cells(engine->read(everywhere)));
        const Rect bounds = bounds_of(cells);
        const Survey found = settler.survey_region(cells, bounds);
        Census census{.watched = watched,
                      .generation = engine->generation(),
                      .unknown_cells = std::ssize(found.unknown)};
        enter(census, found.objects());
        if (found.unknown.empty() && !found.next_encounter() &&
            std::ranges::none_of(found.groups, meets_wall)) {
            return census;
        }
        at_start = at_start.value_or(census);
        at_start->watched = watched;
        const Interrupt cancelled = [&] {
            return !listener(static_cast<double>(watched) / static_cast<double>(max_generations));
        };
        if (std::max(bounds.width, bounds.height) > largest_side ||
            std::ssize(cells) > max_census_population) {
            at_start->ending = SettleResult::too_large;
        } else if (watched >= max_generations || cancelled()) {
            at_start->ending =
                watched >= max_generations ? SettleResult::too_long : SettleResult::cancelled;
        } else {
            engine->step(
                std::min(Settler::sample_interval + watched / 4, max_generations - watched),
                cancelled);
            continue;
        }
        return *at_start;
    }
}

/// Counts what a bounded grid holds now. An object that lies across a joined edge is seen whole on
/// both sides, and counted once.
void enter_grid(Census& census, Engine& engine, const FixedMarks& walls) {
    const Grid& grid = engine.grid();
    const Rect area = grid.area();
    const Cells around = walls.live_cells(
        read_through_edges(engine, engine.statistics().bounds.expanded(Settler::margin)));
    const Survey found = Settler{without_marks(engine.rule())}.survey_region(list_of(around), area);

    std::set<Point> counted;
    std::vector<PlacedForm> objects;
    census.unknown_cells = around.cropped(area).population();
    for (const PlacedForm& object : found.objects()) {
        const CellList cells = object.cells();
        const auto real = [&](const ListedCell& cell) {
            return grid.resolve(cell.at).value_or(cell.at);
        };
        if (std::ranges::any_of(
                cells, [&](Point cell) { return area.contains(cell); }, &ListedCell::at) &&
            counted.insert(real(std::ranges::min(cells, {}, real))).second) {
            objects.push_back(object);
            census.unknown_cells -= std::ssize(cells);
        }
    }
    census.generation = engine.generation();
    enter(census, std::move(objects));
}

/// Ships cannot leave a bounded grid, so no proof is at hand. It counts as settled once its
/// population has repeated for as long as a glider takes to cross it twice.
Census census_on_grid(const Pattern& pattern, const FixedMarks& walls, Generation max_generations,
                      const ProgressListener& listener) {
    const std::unique_ptr<Engine> engine = cpu::make_cpu_engine();
    const auto start = [&] {
        engine->load(pattern);
        engine->step(Phases{pattern.rule}.index_at(pattern.generation) == 0 ? 0 : 1);
    };
    const Generation calm = 8 * std::max({pattern.grid.width, pattern.grid.height, Coordinate{30}});
    PopulationRhythm rhythm;
    Census census;
    for (start(); rhythm.steady_for() * Settler::sample_interval < calm;) {
        const Generation unsettled_for =
            census.watched - rhythm.steady_for() * Settler::sample_interval;
        if (!listener(static_cast<double>(unsettled_for) / static_cast<double>(max_generations))) {
            return {SettleResult::cancelled, census.watched};
        }
        const std::int64_t population = saturated(engine->statistics().population);
        if (unsettled_for >= max_generations || population > max_census_population) {
            census.ending = population > max_census_population ? SettleResult::too_large
                                                               : SettleResult::too_long;
            break;
        }
        rhythm.add(population);
        engine->step(Settler::sample_interval);
        census.watched += Settler::sample_interval;
    }
    if (census.ending != SettleResult::settled) {
        start();
    }
    enter_grid(census, *engine, walls);
    return census;
}

} // namespace

std::int64_t Census::objects() const {
    std::int64_t count = 0;
    for (const CensusEntry& entry : entries) {
        count += std::ssize(entry.objects);
    }
    return count;
}

void require_census_rule(const Rule& marked) {
    const Rule rule = marked.marking == Marking::investigator ? marked : without_marks(marked);
    if (has_parity(rule)) {
        throw InputError{"a census cannot count under {}: Catagolue's codes do not say where an "
                         "object lies among blocks or triangles",
                         to_string(rule)};
    }
    if (!suits_sparse_plane(rule)) {
        throw InputError{"a census needs a rule in which cells are born and survive by their live "
                         "neighbours, within a range of {}, and {} is not one",
                         sparse::tile_side, to_string(rule)};
    }
}

Census take_census(const Pattern& pattern, Generation max_generations,
                   const ProgressListener& listener) {
    require_census_rule(pattern.rule);
    if (pattern.cells.population() > max_census_population) {
        throw InputError{"a census takes at most {} live cells; choose a part of the pattern",
                         with_commas(max_census_population)};
    }
    const Pattern counted = without_marks(pattern);
    const FixedMarks walls{counted};
    if (pattern.grid.width > 0 || pattern.grid.height > 0) {
        return census_on_grid(counted, walls, max_generations, listener);
    }
    return walls.empty() ? census_on_plane(counted, max_generations, listener)
                         : census_among_walls(counted, walls, max_generations, listener);
}

std::string why_unsettled(const Census& census) {
    return fmt::format("it was still {} after {} generations",
                       census.ending == SettleResult::too_large ? "growing" : "changing",
                       with_commas(census.watched));
}

} // namespace tessera

#include "analysis/profile/behaviour.hpp"

#include "analysis/census/census.hpp"
#include "analysis/census/machine.hpp"
#include "automaton/phases.hpp"
#include "support/repeat_finder.hpp"

#include <numeric>

namespace tessera {
namespace {

constexpr Generation min_lifespan = 100;
constexpr Coordinate max_methuselah_side = 32;

constexpr std::int64_t max_watched_population = 100'000;
constexpr std::int64_t max_watching_work = 8'000'000;

std::optional<Behaviour> methuselah_of(Generation lifespan) {
    return lifespan >= min_lifespan
               ? std::optional{Behaviour{Behaviour::Kind::methuselah, lifespan}}
               : std::nullopt;
}

/// When the population of a pattern that has settled into `ash` took up its final rhythm.
Generation lifespan_of(const CellList& cells, const Ash& ash, SparsePlane& plane) {
    constexpr Generation longest_period = 100'000;
    Generation period = plane.alternates() ? 2 : 1;
    for (const PlacedForm& object : ash.objects) {
        period = std::lcm(period, object.form->period);
        if (period > longest_period) {
            return 0;
        }
    }
    std::vector<std::int64_t> populations;
    for (plane.load(cells); plane.generation() <= ash.generations + period; plane.step(1)) {
        populations.push_back(plane.population());
    }
    return repeats_since(populations, period);
}

Behaviour::Kind kind_of(Growth growth) {
    using enum Behaviour::Kind;
    if (growth == Growth::other) {
        return linear_growth;
    }
    if (growth == Growth::gun) {
        return gun;
    }
    return growth == Growth::rake ? rake : puffer;
}

/// Of the things that grow, one that is understood goes first.
std::optional<Behaviour> growth_in(const Ash& ash) {
    std::optional<Behaviour> found;
    for (const auto& [form, position] : ash.objects) {
        if (form->growth != Growth::none &&
            (!found || found->kind == Behaviour::Kind::linear_growth)) {
            found = {kind_of(form->growth), form->period, form->apgcode};
        }
    }
    return found;
}

/// For growth that a census cannot take apart. Watches for twice as long each time, until the whole
/// population grows in a rhythm that a machine explains.
std::optional<Behaviour> growth_of_whole(const CellList& cells, const Rule& rule,
                                         const SettleLimits& limits, const Interrupt& interrupt) {
    FormCache forms{rule};
    SparsePlane plane{rule};
    SparsePlane ahead{rule};
    plane.load(cells);
    std::vector<std::int64_t> populations{plane.population()};
    for (Generation span = 1024; plane.generation() < limits.generations; span *= 2) {
        while (plane.generation() < std::min(span, limits.generations)) {
            plane.step(SparsePlane::stride);
            populations.push_back(plane.population());
            if (limits.outgrown_by(plane) || plane.work() > limits.work || interrupt()) {
                return std::nullopt;
            }
        }
        if (const std::optional<PopulationTrend> trend = find_trend(populations);
            trend && trend->growth > 0) {
            ahead.load(plane.cells());
            if (const auto machine =
                    find_machine(ahead, trend->period * SparsePlane::stride, forms, interrupt)) {
                return Behaviour{kind_of(machine->growth), machine->period};
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::string_view name_of(Behaviour::Kind kind) {
    constexpr std::array names{"gun", "puffer", "rake", "linear growth", "methuselah"};
    return names.at(static_cast<std::size_t>(kind));
}

std::optional<Behaviour> behaviour_of(const Pattern& pattern, const Identity& identity,
                                      Generation horizon, const Interrupt& interrupt) {
    const Rect bounds = pattern.cells.bounds();
    const Rule& rule = pattern.rule;
    const bool small = std::max(bounds.width, bounds.height) <= max_methuselah_side;
    if (pattern.grid != Grid{}) {
        return std::nullopt;
    }
    if (identity.kind != PatternKind::unknown) {
        return small ? methuselah_of(identity.generations) : std::nullopt;
    }
    if (!suits_sparse_plane(rule) || pattern.cells.population() > max_watched_population ||
        Phases{rule}.index_at(pattern.generation) != 0) {
        return std::nullopt;
    }

    const CellList cells = list_of(pattern.cells);
    // Growth that is in sight is followed up, however short the horizon.
    if (identity.trend && identity.trend->growth > 0) {
        horizon = std::max(horizon, default_census_generations);
    }
    const SettleLimits limits{horizon, max_watched_population, max_watched_population,
                              max_watching_work};
    const Ash ash = Settler{rule}.settle(cells, limits, interrupt);
    if (ash.ending != SettleResult::settled) {
        return growth_of_whole(cells, rule, limits, interrupt);
    }
    if (std::optional<Behaviour> growth = growth_in(ash); growth || !small) {
        return growth;
    }
    SparsePlane plane{rule};
    return methuselah_of(lifespan_of(cells, ash, plane));
}

} // namespace tessera

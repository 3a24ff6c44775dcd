#include "analysis/profile/behaviour.hpp"

#include "analysis/census/settler.hpp"
#include "automaton/phases.hpp"
#include "support/repeat_finder.hpp"

#include <numeric>

namespace tessera {
namespace {

constexpr Generation min_lifespan = 100;
constexpr Coordinate max_methuselah_side = 32;

/// Each part of the search gives up within a second.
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

/// A growing pattern, taken apart into what it has made and the machine that makes it.
struct MachineAndOutput {
    /// Its pieces, each at the origin, in order. Two puffers that fly apart are one machine.
    std::vector<CellList> machine;
    Rect bounds;
    std::int64_t staying_objects = 0;
    std::int64_t ships = 0;
};

MachineAndOutput take_apart(const CellList& cells, Settler& settler) {
    Survey found = settler.quick_survey(cells, OnUnknown::carry_on);
    MachineAndOutput parts;
    for (const PlacedForm& object : found.objects()) {
        ++(object.form->moves() ? parts.ships : parts.staying_objects);
    }
    parts.bounds = bounds_of(found.unknown);
    parts.machine = clusters_of(found.unknown, found.unknown);
    for (CellList& piece : parts.machine) {
        move_to_origin(piece);
    }
    std::ranges::sort(parts.machine);
    return parts;
}

/// The machine's period may be a multiple of the population's: a gun with two barrels gains its
/// cells in two equal rounds. Or it may divide it, if what it leaves behind has periods of its own.
std::optional<Behaviour> machine_of(const CellList& cells, Generation rhythm, Settler& settler,
                                    SparsePlane& plane) {
    constexpr int most_rounds = 12;
    const MachineAndOutput before = take_apart(cells, settler);
    plane.load(cells);
    for (Generation period = 1; period <= most_rounds * rhythm && !before.machine.empty();
         ++period) {
        if ((period % rhythm != 0 && rhythm % period != 0) ||
            (plane.alternates() && period % 2 != 0)) {
            continue;
        }
        plane.step(period - plane.generation());
        const MachineAndOutput after = take_apart(plane.cells(), settler);
        if (after.machine != before.machine) {
            continue;
        }
        using enum Behaviour::Kind;
        const bool travels = after.bounds != before.bounds;
        if (travels && after.staying_objects > before.staying_objects) {
            return Behaviour{puffer, plane.generation()};
        }
        if (after.ships > before.ships) {
            return Behaviour{travels ? rake : gun, plane.generation()};
        }
    }
    return std::nullopt;
}

/// Watches for twice as long each time, until the population grows in a rhythm that a machine
/// explains.
std::optional<Behaviour> growth_of(const CellList& cells, const Rule& rule, Generation horizon,
                                   Settler& settler, const Interrupt& interrupt) {
    SparsePlane plane{rule};
    SparsePlane ahead{rule};
    plane.load(cells);
    std::vector<std::int64_t> populations{plane.population()};
    for (Generation span = 1024; plane.generation() < horizon; span *= 2) {
        while (plane.generation() < std::min(span, horizon)) {
            plane.step(SparsePlane::stride);
            populations.push_back(plane.population());
            if (populations.back() > max_watched_population || plane.work() > max_watching_work ||
                interrupt()) {
                return std::nullopt;
            }
        }
        const std::optional<PopulationTrend> trend = find_trend(populations);
        if (trend && trend->growth > 0) {
            if (const auto machine = machine_of(plane.cells(), trend->period * SparsePlane::stride,
                                                settler, ahead)) {
                return machine;
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::string_view name_of(Behaviour::Kind kind) {
    constexpr std::array names{"gun", "puffer", "rake", "methuselah"};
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
    if (!is_two_state_nearest(rule) || pattern.cells.population() > max_watched_population ||
        Phases{rule}.index_at(pattern.generation) != 0) {
        return std::nullopt;
    }

    const CellList cells = list_of(pattern.cells);
    Settler settler{rule};
    // A gun would keep the settler busy to the end of its patience, so growth in sight goes first.
    const bool grows = identity.trend && identity.trend->growth > 0;
    if (!grows) {
        const Ash ash = settler.settle(
            cells, {horizon, max_watched_population, max_watched_population, max_watching_work},
            interrupt);
        if (ash.ending == SettleResult::settled) {
            SparsePlane plane{rule};
            return small ? methuselah_of(lifespan_of(cells, ash, plane)) : std::nullopt;
        }
    }
    return growth_of(cells, rule, horizon, settler, interrupt);
}

} // namespace tessera

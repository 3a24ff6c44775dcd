#include "analysis/profile/settling.hpp"

#include "analysis/census/census.hpp"
#include "analysis/without_marks.hpp"
#include "automaton/phases.hpp"
#include "engines/cpu/cpu_engine.hpp"
#include "support/error.hpp"
#include "support/repeat_finder.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace tessera {
namespace {

/// Steps until the cells are as they were before, in the same place and phase.
std::optional<Generation> period_in_place(Engine& engine, Generation horizon,
                                          const Interrupt& cancelled) {
    struct Kept {
        Statistics statistics;
        Cells cells;
    };
    constexpr double largest_area = 8192.0 * 8192;
    const Generation stride = std::ssize(Phases{engine.rule()});
    RepeatFinder<Kept> finder;
    for (Generation age = 0; age <= horizon && !cancelled(); age += stride, engine.step(stride)) {
        const Statistics now = engine.statistics();
        if (!engine.grid().bounded() && now.bounds.rough_area() > largest_area) {
            throw Failure{"it keeps growing, or is too large to follow"};
        }
        const auto is_now = [&](const Kept& kept) {
            return kept.statistics == now && kept.cells == engine.read(everywhere);
        };
        if (const auto strides =
                finder.look(is_now, [&] { return Kept{now, engine.read(everywhere)}; })) {
            return *strides * stride;
        }
    }
    return std::nullopt;
}

std::optional<Settling> settling_in_place(const Pattern& pattern, Generation horizon,
                                          const Interrupt& cancelled) {
    const std::unique_ptr<Engine> engine = cpu::make_cpu_engine();
    engine->load(pattern);
    const std::optional<Generation> period = period_in_place(*engine, horizon, cancelled);
    if (!period) {
        return std::nullopt;
    }
    const bool died = engine->statistics().population == 0;
    // Two copies that run a period apart are equal from the wanted generation on. That lies between
    // theirs and `last`, and halving the distance finds it.
    Generation last = engine->generation() - *period;
    const auto advanced = [&](const Pattern& from, Generation count) {
        engine->load(from);
        engine->step(count, cancelled);
        return snapshot(*engine);
    };
    Pattern early = pattern;
    Pattern late = advanced(early, *period);
    last = early.cells == late.cells ? early.generation : last;
    while (last > early.generation + 1 && !cancelled()) {
        const Generation half = (last - early.generation) / 2;
        Pattern next_early = advanced(early, half);
        Pattern next_late = advanced(late, half);
        if (next_early.cells == next_late.cells) {
            last = next_early.generation;
        } else {
            early = std::move(next_early);
            late = std::move(next_late);
        }
    }
    return Settling{last, died ? 0 : *period};
}

/// Objects at any generation, as if each had always been alone.
class FreeObjects {
public:
    FreeObjects(const Census& census, const Rule& rule) : origin_{census.generation} {
        SparsePlane plane{rule};
        for (const CensusEntry& entry : census.entries) {
            for (const auto& [form, position] : entry.objects) {
                Copies& copies = copies_[form.get()];
                copies.positions.push_back(position);
                for (plane.load(form->cells); std::ssize(copies.phases) < form->period;) {
                    copies.phases.push_back(plane.cells());
                    plane.step(1);
                }
            }
        }
    }

    [[nodiscard]] std::int64_t population(Generation generation) const {
        std::int64_t sum = 0;
        for (const auto& [form, copies] : copies_) {
            sum += std::ssize(copies.positions) * std::ssize(copies.phase(generation - origin_));
        }
        return sum;
    }

    enum class Ships { included, left_out };
    [[nodiscard]] CellList cells(Generation generation, Ships ships) const {
        CellList all;
        for (const auto& [form, copies] : copies_) {
            if (form->moves() && ships == Ships::left_out) {
                continue;
            }
            const Point moved = form->displacement * floor_div(generation - origin_, form->period);
            for (const Point position : copies.positions) {
                for (const auto& [cell, state] : copies.phase(generation - origin_)) {
                    all.push_back({cell + position + moved, state});
                }
            }
        }
        std::ranges::sort(all);
        return all;
    }

private:
    struct Copies {
        std::vector<CellList> phases;
        std::vector<Point> positions;

        [[nodiscard]] const CellList& phase(Generation age) const {
            return phases[static_cast<std::size_t>(floor_mod(age, std::ssize(phases)))];
        }
    };

    Generation origin_;
    std::map<const Form*, Copies> copies_;
};

/// The period and the ships. Objects that take each other's places make it less than their own.
Settling remains_of(const Census& census, const FreeObjects& objects, Generation phases) {
    Settling remains;
    Generation longest = 0;
    for (const CensusEntry& entry : census.entries) {
        const Form& form = *entry.objects.front().form;
        if (form.moves()) {
            remains.ships += std::ssize(entry.objects);
        } else if (remains.period > max_generation / form.period) {
            throw Failure{"its oscillators together have a period too long to count"};
        } else {
            remains.period = std::lcm(std::max<Generation>(remains.period, 1), form.period);
            longest = std::max(longest, form.period);
        }
    }
    const auto after = [&](Generation count) {
        return objects.cells(census.generation + count, FreeObjects::Ships::left_out);
    };
    for (Generation factor = 2; factor <= longest; ++factor) {
        while (remains.period % (factor * phases) == 0 &&
               after(remains.period / factor) == after(0)) {
            remains.period /= factor;
        }
    }
    return remains;
}

std::optional<Settling> settling_on_plane(const Pattern& pattern, Generation horizon,
                                          const ProgressListener& listener) {
    const Census census = take_census(pattern, horizon, listener);
    const auto grows = [](const CensusEntry& entry) {
        return entry.objects.front().form->growth != Growth::none;
    };
    if (census.ending == SettleResult::too_large || std::ranges::any_of(census.entries, grows) ||
        (census.ending == SettleResult::too_long && census.watched < horizon)) {
        throw Failure{"it keeps growing, or is too large to follow"};
    }
    if (census.ending != SettleResult::settled) {
        return std::nullopt;
    }
    const FreeObjects objects{census, pattern.rule};
    Settling settling = remains_of(census, objects, std::ssize(Phases{pattern.rule}));
    settling.generation = pattern.generation;
    SparsePlane plane{pattern.rule};
    for (plane.load(pattern.cells, pattern.generation);
         plane.generation() < census.generation && listener(0); plane.step(1)) {
        const Generation now = plane.generation();
        if (plane.population() != objects.population(now) ||
            plane.cells() != objects.cells(now, FreeObjects::Ships::included)) {
            settling.generation = now + 1;
        }
    }
    return settling;
}

} // namespace

std::optional<Settling> find_settling(const Pattern& pattern, Generation horizon,
                                      const ProgressListener& listener) {
    const Pattern plain = without_marks(pattern);
    const std::optional<Settling> found =
        plain.grid == Grid{} && suits_sparse_plane(plain.rule)
            ? settling_on_plane(plain, horizon, listener)
            : settling_in_place(plain, horizon, [&] { return !listener(0); });
    return listener(1) ? found : std::nullopt;
}

} // namespace tessera

#include "analysis/profile/outcome.hpp"

#include "analysis/census/settler.hpp"
#include "engines/cpu/cpu_engine.hpp"

#include <algorithm>
#include <bit>

namespace tessera {
namespace {

bool has_free_ship(const Cells& cells, const Grid& grid, FormCache& forms) {
    constexpr std::size_t largest_ship = 60;
    constexpr Generation longest_period = 32;
    const Coordinate range = interaction_range(forms.rule());
    const CellList list = list_of(cells);
    for (CellList& cluster : clusters_of(list, list, range)) {
        // At an edge it may be only a part of something.
        if (cluster.size() <= largest_ship &&
            grid.area().contains(bounds_of(cluster).expanded(range))) {
            const PlacedForm found = forms.recognise(cluster, longest_period);
            if (found.form && found.form->moves()) {
                return true;
            }
        }
    }
    return false;
}

/// The share of the world's squares of 8x8 that have any cell.
double share_reached(Engine& engine) {
    const std::vector<std::uint8_t> squares =
        engine.overview(Viewport::covering(engine.grid().area(), 3));
    return 1 - static_cast<double>(std::ranges::count(squares, 0)) /
                   static_cast<double>(squares.size());
}

double share_filled(Engine& engine) {
    return static_cast<double>(engine.statistics().population) / engine.grid().area().rough_area();
}

bool is_crowded(Engine& engine) {
    return share_filled(engine) > 1.0 / 6 || share_reached(engine) > 0.9;
}

} // namespace

Outcome outcome_of(const Pattern& start) {
    constexpr Generation interval = 12;
    constexpr int steady_samples = 20;
    const std::unique_ptr<Engine> engine = cpu::make_cpu_engine();
    engine->load(start);
    FormCache forms{start.rule};
    PopulationRhythm rhythm;
    Outcome outcome{Outcome::Kind::lively};
    for (unsigned sample = 1; sample <= Outcome::horizon / interval + steady_samples; ++sample) {
        engine->step(interval);
        const std::int64_t population = saturated(engine->statistics().population);
        if (population == 0) {
            return {Outcome::Kind::dies, outcome.ships};
        }
        rhythm.add(population);
        const bool steady = rhythm.steady_for() >= steady_samples;
        // Looking costs far more than stepping, and most ships come out early.
        if (steady || std::has_single_bit(sample) || sample % 8 == 0) {
            // Many rules boil up at first, and then calm down.
            if ((sample >= 32 || steady) && population > start.cells.population() &&
                is_crowded(*engine)) {
                return {Outcome::Kind::explodes, outcome.ships};
            }
            outcome.ships =
                outcome.ships || has_free_ship(engine->read(everywhere), start.grid, forms);
        }
        if (steady) {
            return {Outcome::Kind::settles, outcome.ships};
        }
    }
    outcome.packed = share_filled(*engine) > share_reached(*engine) / 4;
    return outcome;
}

} // namespace tessera

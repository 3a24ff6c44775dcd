#include "world/orbit.hpp"

#include "automaton/parity.hpp"
#include "automaton/phases.hpp"
#include "support/error.hpp"
#include "world/excerpt.hpp"

#include <cstdlib>

namespace tessera {

std::optional<Orbit> Orbit::of(const Pattern& pattern) {
    constexpr std::int64_t most_cells_in_all = 4'000'000;
    const std::unique_ptr<Engine> engine =
        side_engine({pattern.cells, pattern.rule, {}, pattern.generation});
    const Statistics first = engine->statistics();
    const Generation phases = std::ssize(Phases{pattern.rule});
    Orbit orbit;
    Population kept = first.population;
    for (Cells cells = pattern.cells; !cells.empty() && kept <= most_cells_in_all &&
                                      std::ssize(orbit.generations) < longest_period;) {
        orbit.generations.push_back(std::move(cells));
        engine->step(1);
        cells = engine->read(everywhere);
        const Statistics now = engine->statistics();
        kept += now.population;
        const Point moved = now.bounds.origin() - first.bounds.origin();
        if (now == Statistics{first.population, first.bounds.translated(moved)} &&
            std::ssize(orbit.generations) % phases == 0 && snapped(moved, pattern.rule) == moved &&
            cells == pattern.cells.translated(moved)) {
            orbit.displacement = moved;
            return orbit;
        }
    }
    return std::nullopt;
}

Cells Orbit::after(Generation count) const {
    const Generation periods = floor_div(count, std::ssize(generations));
    const Cells& cells =
        generations[static_cast<std::size_t>(floor_mod(count, std::ssize(generations)))];
    const Coordinate speed =
        std::max({std::abs(displacement.x), std::abs(displacement.y), Coordinate{1}});
    if (std::abs(periods) > max_coordinate / speed ||
        !everywhere.contains(cells.bounds().translated(displacement * periods))) {
        throw InputError{"the cells would go past the coordinate limit of {}", max_coordinate};
    }
    return cells.translated(displacement * periods);
}

} // namespace tessera

#include "analysis/profile/behaviour.hpp"

#include "analysis/census/cell_list.hpp"
#include "automaton/lattice.hpp"
#include "engines/cpu/sparse/sparse_plane.hpp"
#include "library/library.hpp"
#include "support/scanner.hpp"

#include <set>

namespace tessera {
namespace {

/// The built-in library has its cells, under the same name with a capital letter.
struct FamousPattern {
    std::string_view name;
    /// Of a gun, a puffer or a rake.
    Generation period = 0;
};

constexpr auto famous_patterns = std::to_array<FamousPattern>({
    {"R-pentomino"},
    {"B-heptomino"},
    {"pi-heptomino"},
    {"Herschel"},
    {"acorn"},
    {"century"},
    {"diehard"},
    {"thunderbird"},
    {"replicator"},
    {"Noah's ark"},
    {"puffer train"},
    {"Gosper glider gun", 30},
    {"Simkin glider gun", 120},
    {"double-barrelled Simkin gun", 120},
    {"blinker puffer", 8},
    {"space rake", 20},
});

/// Each of the first generations at the origin, in each of the orientations.
std::set<CellList> shapes_in(const Pattern& pattern, Generation generations,
                             const std::vector<Orientation>& orientations) {
    SparsePlane plane{pattern.rule};
    std::set<CellList> shapes;
    for (plane.load(list_of(pattern.cells)); plane.generation() <= generations; plane.step(1)) {
        for (const Orientation& orientation : orientations) {
            CellList cells = plane.cells();
            for (ListedCell& cell : cells) {
                cell.at = orientation(cell.at);
            }
            std::ranges::sort(cells);
            move_to_origin(cells);
            shapes.insert(std::move(cells));
        }
    }
    return shapes;
}

} // namespace

std::optional<std::string_view> famous_name(const Pattern& pattern,
                                            const std::optional<Behaviour>& behaviour) {
    constexpr std::int64_t most_cells = 200;
    if (pattern.cells.population() > most_cells) {
        return std::nullopt;
    }
    for (const auto& [name, period] : famous_patterns) {
        const Generation phases = behaviour && behaviour->generations == period ? period : 0;
        for (const LibraryEntry& entry : pattern_library()) {
            const Pattern& known = entry.pattern;
            if (known.rule != pattern.rule || to_lower(known.description.name) != to_lower(name) ||
                (phases == 0 && known.cells.population() != pattern.cells.population())) {
                continue;
            }
            // Whichever is ahead, within a period both have sent out the same.
            const std::set<CellList> shapes =
                shapes_in(known, 2 * phases, orientations_of(square_lattice));
            if (std::ranges::any_of(
                    shapes_in(pattern, 2 * phases, {Orientation{}}),
                    [&](const CellList& shape) { return shapes.contains(shape); })) {
                return name;
            }
        }
    }
    return std::nullopt;
}

} // namespace tessera

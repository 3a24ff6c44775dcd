#pragma once

#include "automaton/engine.hpp"

#include <string>
#include <vector>

namespace tessera {

/// Why one cell will be what it will be in the next generation.
struct CellExplanation {
    State state = 0;
    State next = 0;
    int live_neighbours = 0;
    /// The neighbourhood's shape, row by row, as offsets from the cell. The state of each run is 1
    /// where neighbours are alive and 0 where they are not.
    std::vector<Run> neighbours;
    /// What happens, such as "Is born".
    std::string outcome;
    /// The part of the rule that decides, as a sentence.
    std::string reason;
    /// Its line in the rule's table, or 0.
    int line = 0;
};

/// Applies the engine's rule to one cell of its grid. It reads only the neighbourhood.
[[nodiscard]] CellExplanation explain_cell(Engine& engine, Point cell);

/// The live cells that the next generation adds and takes away.
struct Forecast {
    Cells births;
    Cells deaths;
};

/// The forecast for `region`. It reads only that and a border as wide as the rule's range, and
/// steps the copy in `scratch`, which must support the rule.
[[nodiscard]] Forecast forecast(Engine& engine, const Rect& region, Engine& scratch);

} // namespace tessera

#pragma once

#include "formats/cell_collector.hpp"

namespace tessera::formats {

/// Reads one row of a picture such as `.O.O` or `.*.*`, as plaintext and Life 1.05
/// draw them. A space is a dead cell, a dollar is ten, and a count repeats a cell as in `5.O`.
void read_dotted_row(std::string_view row, Point start, CellCollector& cells);

} // namespace tessera::formats

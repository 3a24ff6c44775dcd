#pragma once

#include "formats/cell_collector.hpp"

namespace tessera::formats {

/// Reads the run-length code that RLE and MCell share, a line at a time. A count may be split from
/// its cell by spaces or a line ending, and so may the two letters of a high state.
class RunReader {
public:
    enum class Dialect {
        rle,
        /// Two-state RLE that was put in capitals: B is dead and O alive.
        capital_rle,
        /// States above 24 start with a to j, where RLE has p to y.
        mcell,
    };

    RunReader(CellCollector& cells, Dialect dialect) : cells_{cells}, dialect_{dialect} {}

    /// Reads up to a `!` or a `[[`, and gives what is left of the line.
    std::string_view read(std::string_view line);
    /// Throws TextError if the code stops in the middle of a run.
    void finish();

    /// How many rows have been started.
    [[nodiscard]] Coordinate rows() const { return at_.y + 1; }

private:
    void read_letter(std::string_view place);
    /// A letter that could start a high state, but does not, is a live cell.
    void settle_prefix();
    Coordinate take_count(std::string_view place);
    void put(int state, std::string_view place);

    CellCollector& cells_;
    Dialect dialect_;
    Point at_;
    std::optional<Coordinate> count_;
    std::string_view count_place_;
    /// The first letter of a high state, when the second is yet to come.
    std::string_view prefix_;
};

} // namespace tessera::formats

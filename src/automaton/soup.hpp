#pragma once

#include "automaton/engine.hpp"

#include <cstdint>

namespace tessera {

/// A random fill. Whether a cell is alive depends only on these fields and on its position, so a
/// soup is the same on every engine and platform.
struct Soup {
    /// The chance that a cell is alive, rounded to a multiple of 1/65536.
    double density = 0.5;
    std::uint64_t seed = 0;

    bool operator==(const Soup&) const = default;
};

/// The soup's live cells in `region`. Throws InputError unless the density is from 0 to 1.
[[nodiscard]] Cells soup_cells(const Soup& soup, const Rect& region);
/// The same, but under a table the cells take all its states alike, unless the density is 1.
[[nodiscard]] Cells soup_cells(const Soup& soup, const Rect& region, const Rule& rule);

/// Throws InputError if the region is larger than any grid.
void require_soup_size(const Rect& region);

/// Adds the soup's live cells to a world, in bands, so that a huge soup never exists twice.
void write_soup(Engine& engine, const Soup& soup, const Rect& region);

} // namespace tessera

#pragma once

#include "engines/dense/layout.hpp"

namespace tessera::cpu {

/// A set of a layout's real cells, held loosely: as one rectangle in each block of a coarse grid.
/// Blocks share no word of cells.
class AreaSet {
public:
    explicit AreaSet(const Layout& layout);

    [[nodiscard]] bool empty() const { return occupied_.empty(); }
    void insert(const Rect& cells);
    /// Takes out some rectangles, each of about `cells_each` at most, until they have `cells`.
    [[nodiscard]] std::vector<Rect> take(Coordinate cells, Coordinate cells_each);

private:
    Rect real_;
    Coordinate side_;
    Coordinate blocks_across_;
    std::vector<Rect> blocks_;
    std::vector<std::size_t> occupied_;
};

} // namespace tessera::cpu

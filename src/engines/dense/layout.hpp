#pragma once

#include "automaton/grid.hpp"

#include <vector>

namespace tessera {

/// How far a fast engine looks in one pass over its cells: generations times the rule's range.
constexpr int max_halo = 16;

/// Ghost cells that copy real cells from across a joined edge. The ghost (i, j) from the corner of
/// `ghosts` copies the cell `source + across * i + down * j`.
struct Stitch {
    Rect ghosts;
    Point source;
    Point across;
    Point down;

    [[nodiscard]] Point source_of(Point ghost) const {
        return source + across * (ghost.x - ghosts.x) + down * (ghost.y - ghosts.y);
    }
};

/// Where a fast engine keeps a world's cells. Its kernels know nothing of topology: joined edges
/// are a frame of ghost cells around the real ones, filled in before each pass.
struct Layout {
    /// The stored cells, in the world's coordinates. Its edges are multiples of 64, and at least
    /// `max_halo` away from `live`. Everything below counts from its top-left cell.
    Rect storage;
    /// The real cells. Stored cells that are neither real nor ghosts stay dead.
    Rect live;
    /// Life can reach the edge of `live`, and dies there.
    bool walled = false;
    std::vector<Stitch> stitches;
    /// It serves rules of range 1, or else those from 2 up to this.
    int range = 1;
    /// How many bits a cell has.
    int planes = 1;

    /// The real cells among those of a region of the world.
    [[nodiscard]] Rect stored(const Rect& region) const {
        return region.translated(-storage.origin()).intersected(live);
    }
    /// The real cells, in the world's coordinates.
    [[nodiscard]] Rect world() const { return live.translated(storage.origin()); }
    /// What two generations of cells take.
    [[nodiscard]] std::int64_t bytes() const { return storage.area() / 4 * planes; }
};

/// The cells of `outer` above, below, left and right of `inner`. Some of the four may be empty.
[[nodiscard]] std::vector<Rect> frame_between(const Rect& inner, const Rect& outer);

/// A layout for the part `cells` of a grid, which spans all of the grid's bounded sides, and for
/// a rule of this range.
[[nodiscard]] Layout make_layout(const Grid& grid, const Rect& cells, int range, int planes);

/// Throws InputError, with the amount needed, if this computer's memory cannot hold the layout.
void require_memory(const Layout& layout);

} // namespace tessera

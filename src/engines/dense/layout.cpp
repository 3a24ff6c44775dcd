#include "engines/dense/layout.hpp"

#include "automaton/cells.hpp"
#include "platform/memory.hpp"
#include "support/error.hpp"

#include <cstdlib>
#include <functional>

namespace tessera {
namespace {

/// The real cell that a ghost copies.
using SourceOf = std::function<Point(Point)>;

/// As Grid::resolve for the nearest neighbours. Further beyond a sphere's corners it goes on with
/// the grid's turned images, so that ghosts there evolve as the cells that they copy.
Point source_at_range_1(const Grid& grid, Point ghost) {
    if (grid.topology != Topology::sphere) {
        return *grid.resolve(ghost);
    }
    const Point local = ghost - grid.area().origin();
    const auto folded = [&](Coordinate value) {
        value = floor_mod(value, 2 * grid.width);
        return std::min(value, 2 * grid.width - 1 - value);
    };
    const bool turned = (floor_div(local.x, grid.width) + floor_div(local.y, grid.width)) % 2 != 0;
    return grid.area().origin() + (turned ? Point{folded(local.y), folded(local.x)}
                                          : Point{folded(local.x), folded(local.y)});
}

/// The largest stitch that starts at the corner of `ghosts`.
Stitch stitch_at_corner(const SourceOf& source_of, const Rect& ghosts) {
    const Point corner = ghosts.origin();
    const Point source = source_of(corner);
    const auto direction = [&](Point step) {
        const Point moved = source_of(corner + step) - source;
        return std::abs(moved.x) + std::abs(moved.y) <= 1 ? moved : step;
    };
    Stitch stitch{{corner.x, corner.y, 0, 1}, source, direction({1, 0}), direction({0, 1})};
    const auto run_in_row = [&](Coordinate row, Coordinate most) {
        Point ghost{corner.x, row};
        while (ghost.x < corner.x + most && source_of(ghost) == stitch.source_of(ghost)) {
            ++ghost.x;
        }
        return ghost.x - corner.x;
    };
    Rect& covered = stitch.ghosts;
    covered.width = run_in_row(corner.y, ghosts.width);
    while (covered.height < ghosts.height &&
           run_in_row(covered.bottom(), covered.width) == covered.width) {
        ++covered.height;
    }
    return stitch;
}

/// Cuts the frame between two rectangles into stitches, by asking about every cell.
std::vector<Stitch> stitch_frame(const SourceOf& source_of, const Rect& inner, const Rect& outer) {
    std::vector<Rect> open = frame_between(inner, outer);
    std::vector<Stitch> stitches;
    while (!open.empty()) {
        const Rect rest = open.back();
        open.pop_back();
        if (!rest.empty()) {
            const Rect done = stitches.emplace_back(stitch_at_corner(source_of, rest)).ghosts;
            open.push_back(Rect::from_edges(done.right(), rest.y, rest.right(), done.bottom()));
            open.push_back(Rect::from_edges(rest.x, done.bottom(), rest.right(), rest.bottom()));
        }
    }
    return stitches;
}

} // namespace

std::vector<Rect> frame_between(const Rect& inner, const Rect& outer) {
    return {Rect::from_edges(outer.x, outer.y, outer.right(), inner.y),
            Rect::from_edges(outer.x, inner.bottom(), outer.right(), outer.bottom()),
            Rect::from_edges(outer.x, inner.y, inner.x, inner.bottom()),
            Rect::from_edges(inner.right(), inner.y, outer.right(), inner.bottom())};
}

Layout make_layout(const Grid& grid, const Rect& cells, int range, int planes) {
    const bool joined = grid.topology != Topology::plane;
    const Rect framed = cells.expanded(std::max(range, max_halo));
    Layout layout{.storage = framed.aligned(Cells::chunk_size),
                  .walled = !joined && (grid.width > 0 || grid.height > 0),
                  .range = range == 1 ? 1 : std::max(range, max_halo),
                  .planes = planes};
    const Point origin = layout.storage.origin();
    layout.live = cells.translated(-origin);
    if (joined) {
        const Rect& across = grid.width > 0 ? framed : cells;
        const Rect& down = grid.height > 0 ? framed : cells;
        const SourceOf source_of = [&](Point ghost) {
            return range == 1 ? source_at_range_1(grid, ghost) : *grid.resolve(ghost);
        };
        layout.stitches =
            stitch_frame(source_of, cells, {across.x, down.y, across.width, down.height});
    }
    for (Stitch& stitch : layout.stitches) {
        stitch.ghosts = stitch.ghosts.translated(-origin);
        stitch.source = stitch.source - origin;
    }
    return layout;
}

void require_memory(const Layout& layout) {
    // A quarter is left for the rest of the program and the system.
    if (const auto limit = static_cast<std::int64_t>(platform::memory_limit() / 4 * 3);
        layout.bytes() > limit) {
        throw InputError{"a {}x{} grid with this many states needs {} MiB of memory, and {} MiB "
                         "can be used here; choose a smaller size",
                         layout.live.width, layout.live.height, layout.bytes() >> 20, limit >> 20};
    }
}

} // namespace tessera

#include "formats/parity/margins.hpp"

#include "automaton/parity.hpp"
#include "automaton/phases.hpp"

namespace tessera::formats {

Point move_with_parity(Pattern& pattern, Point move, PatternBuilder& builder) {
    const Rect bounds = pattern.cells.bounds();
    const Rect area = pattern.grid.area();
    const auto fits = [&](Point offset) { return area.contains(bounds.translated(offset)); };
    // LifeViewer rounds both up, even where triangles would need only one.
    const Point up = move + Point{floor_mod(move.x, 2), floor_mod(move.y, 2)};
    if (fits(up) || !fits(move)) {
        return up;
    }
    if (snapped(move, pattern.rule) == move) {
        return move;
    }
    if (pattern.grid.topology == Topology::torus) {
        Cells outside = pattern.cells;
        pattern.cells = outside.cropped(area.translated(-up));
        outside.erase(pattern.cells);
        outside.for_each_cell([&](Point cell, State state) {
            pattern.cells.set(*pattern.grid.resolve(cell + up) - up, state);
        });
        return up;
    }
    for (const Point back : {Point{2, 0}, Point{0, 2}, Point{2, 2}, Point{1, 1}, Point{1, -1}}) {
        if (snapped(back, pattern.rule) == back && fits(up - back)) {
            return up - back;
        }
    }
    builder.notice("the pattern fills its grid, so it lies one cell off the rule's blocks or "
                   "triangles and may evolve differently; make the grid two cells larger");
    return move;
}

std::optional<Rect> bounds_with_parity(const Pattern& pattern) {
    const Rect bounds = pattern.cells.bounds();
    if (bounds.empty() || !has_parity(pattern.rule)) {
        return bounds;
    }
    const bool shifted = phases_differ_by_shift(pattern.rule) && pattern.generation % 2 != 0;
    const Point shift = shifted ? Point{1, 1} : Point{};
    const Point corner = snapped(bounds.origin() - shift, pattern.rule) + shift;
    if (!pattern.grid.area().contains(corner)) {
        return std::nullopt;
    }
    return Rect::from_edges(corner.x, corner.y, bounds.right(), bounds.bottom());
}

} // namespace tessera::formats

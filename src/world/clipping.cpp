#include "world/clipping.hpp"

#include "world/excerpt.hpp"

namespace tessera {
namespace {

/// Turned about the origin's corner.
Cells turned_cells(const Cells& cells, Turn turn) {
    const bool rotates = turn == Turn::clockwise || turn == Turn::anticlockwise;
    const bool across = turn == Turn::clockwise || turn == Turn::left_right;
    return (rotates ? cells.mirrored(Mirror::diagonal) : cells)
        .mirrored(across ? Mirror::left_right : Mirror::up_down);
}

} // namespace

Clipping Clipping::turned(Turn turn) const {
    Clipping result{.box = box};
    if (turn == Turn::clockwise || turn == Turn::anticlockwise) {
        const Coordinate shift = (box.width - box.height) / 2;
        result.box = {box.x + shift, box.y - shift, box.height, box.width};
    }
    // The box's corners show where the turned cells have gone, and so how to bring them back.
    Cells corners;
    corners.set(box.origin(), 1);
    corners.set({box.right() - 1, box.bottom() - 1}, 1);
    if (!cells.empty()) {
        result.cells =
            turned_cells(cells, turn)
                .translated(result.box.origin() - turned_cells(corners, turn).bounds().origin());
    }
    return result;
}

Clipping Clipping::advanced(const Rule& rule, const Grid& grid, Generation generation) const {
    // Away from the edges the plane gives the same cells, and needs no room for a whole grid.
    const bool near_edge = !grid.area().contains(box.expanded(rule.range()));
    const std::unique_ptr<Engine> engine =
        side_engine({cells, rule, near_edge ? grid : Grid{}, generation});
    engine->step(1);
    return {engine->read(everywhere), box.united(engine->statistics().bounds)};
}

} // namespace tessera

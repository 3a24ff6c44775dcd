#include "analysis/through_edges.hpp"

namespace tessera {

Cells read_through_edges(Engine& engine, const Rect& region) {
    const Grid& grid = engine.grid();
    const Rect area = grid.area();
    Cells seen = engine.read(region);
    if (grid.topology == Topology::plane || area.contains(region)) {
        return seen;
    }
    std::map<Point, Cells> squares;
    for_each_point(region, [&](Point cell) {
        if (area.contains(cell)) {
            return;
        }
        const Point real = *grid.resolve(cell);
        const Rect square = Rect{real.x, real.y, 1, 1}.aligned(Cells::chunk_size);
        if (!squares.contains(square.origin())) {
            squares[square.origin()] = engine.read(square);
        }
        seen.set(cell, squares[square.origin()].at(real));
    });
    return seen;
}

} // namespace tessera

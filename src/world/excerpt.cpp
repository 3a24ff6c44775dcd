#include "world/excerpt.hpp"

#include "engines/cpu/cpu_engine.hpp"
#include "support/error.hpp"

namespace tessera {
namespace {

void require_excerpt_size(const Rect& span) {
    if (span.area() > max_excerpt_side * max_excerpt_side) {
        throw InputError{"that takes a copy of {0}x{1} cells, and the limit is {2}x{2}; select a "
                         "smaller part",
                         span.width, span.height, max_excerpt_side};
    }
}

} // namespace

Pattern whole_excerpt(Engine& engine) {
    const Grid& grid = engine.grid();
    require_excerpt_size(grid.bounded() ? grid.area() : engine.statistics().bounds);
    return snapshot(engine);
}

Pattern isolated_excerpt(Engine& engine, const Rect& region) {
    require_excerpt_size(region.intersected(engine.statistics().bounds));
    return {.cells = engine.read(region), .rule = engine.rule(), .generation = engine.generation()};
}

Pattern excerpt_around(Engine& engine, const Rect& region, Generation generations) {
    // Nothing travels faster than the rule's range, so cells further off cannot matter in time.
    const Rect reach =
        region.expanded(std::min(generations, 2 * max_grid_side) * engine.rule().range());
    return engine.grid().area().contains(reach) ? isolated_excerpt(engine, reach)
                                                : whole_excerpt(engine);
}

std::unique_ptr<Engine> side_engine(const Pattern& pattern) {
    std::unique_ptr<Engine> engine = cpu::make_cpu_engine();
    engine->load(pattern);
    return engine;
}

} // namespace tessera

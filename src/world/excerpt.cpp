#include "world/excerpt.hpp"

#include "engines/engines.hpp"
#include "support/error.hpp"

namespace tessera {
namespace {

void require_excerpt_size(Engine& engine, const Rect& span) {
    // On the infinite plane, a sparse or regular pattern is cheap whatever its span.
    constexpr std::size_t cheap_bytes = max_excerpt_side * max_excerpt_side / 8;
    const bool cheap = !engine.grid().bounded() && engine.snapshot_bytes() <= cheap_bytes;
    if (!cheap && span.rough_area() > max_excerpt_side * max_excerpt_side) {
        throw InputError{"that takes a copy of {0}x{1} cells, and the limit is {2}x{2}; select a "
                         "smaller part",
                         span.width, span.height, max_excerpt_side};
    }
}

} // namespace

Pattern whole_excerpt(Engine& engine) {
    const Grid& grid = engine.grid();
    require_excerpt_size(engine, grid.bounded() ? grid.area() : engine.statistics().bounds);
    return snapshot(engine);
}

Pattern isolated_excerpt(Engine& engine, const Rect& region) {
    require_excerpt_size(engine, region.intersected(engine.statistics().bounds));
    return {.cells = engine.read(region), .rule = engine.rule(), .generation = engine.generation()};
}

Pattern excerpt_around(Engine& engine, const Rect& region, Generation generations) {
    // Nothing travels faster than the rule's range, so cells further off cannot matter in time.
    const Rect reach = region.expanded(
        std::min(generations, max_coordinate / engine.rule().range()) * engine.rule().range());
    return engine.grid().area().contains(reach) ? isolated_excerpt(engine, reach)
                                                : whole_excerpt(engine);
}

Pattern after_pastes(Pattern pattern, const PasteSchedule& schedule,
                     const std::function<void(const std::string&)>& tell,
                     const Interrupt& interrupt) {
    if (!schedule.next_after(pattern.generation)) {
        return pattern;
    }
    Generation last = pattern.generation;
    for (const ScriptedPaste& paste : schedule.pastes()) {
        last = std::max(last, paste.every > 0 ? paste.last : paste.first);
    }
    if (last < max_generation) {
        const std::unique_ptr<Engine> engine = side_engine(pattern);
        schedule.step(*engine, last - pattern.generation, interrupt);
        pattern.cells = engine->read(everywhere);
        pattern.generation = engine->generation();
    }
    tell(fmt::format("this is about the pattern from generation {} on, {}", pattern.generation,
                     pattern.generation == last
                         ? "when its script has pasted all its cells"
                         : "without the cells that its script pastes later"));
    return pattern;
}

std::unique_ptr<Engine> side_engine(const Pattern& pattern) {
    std::unique_ptr<Engine> engine = make_engine({.without_opengl = true}, {});
    engine->load(pattern);
    return engine;
}

} // namespace tessera

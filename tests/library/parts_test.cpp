#include "library/library.hpp"

#include "analysis/identify.hpp"
#include "catch.hpp"
#include "sketch.hpp"

using namespace tessera;

namespace {

/// How a glider moves in one period.
Point heading_of_glider(const Cells& cells) {
    REQUIRE(cells.population() == 5);
    return identify(*world_of(cells), 8).value().cycle.value().displacement;
}

} // namespace

TEST_CASE("each circuit part eats or turns its glider, and is whole afterwards") {
    int parts = 0;
    for (const LibraryEntry& entry : pattern_library()) {
        if (entry.category != "Circuit parts") {
            continue;
        }
        ++parts;
        const std::string& name = entry.pattern.description.name;
        CAPTURE(name);
        const auto engine = world_of(entry.pattern.cells);
        engine->step(120);
        Cells in = entry.pattern.cells;
        Cells out = engine->read(everywhere);
        in.erase(out);
        out.erase(entry.pattern.cells);
        const Point before = heading_of_glider(in);
        if (name.starts_with("Eater")) {
            CHECK(out.empty());
        } else {
            const Point after = heading_of_glider(out);
            CHECK(before.x * after.x + before.y * after.y == 0);
        }
    }
    CHECK(parts >= 6);
}

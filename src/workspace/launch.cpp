#include "workspace/launch.hpp"

#include "library/library.hpp"
#include "workspace/autosave.hpp"
#include "workspace/saved_world.hpp"

#include <algorithm>

namespace tessera {
namespace {

/// Always in motion, and never growing.
Pattern opening_scene() {
    return std::ranges::find(
               pattern_library(), "Fairground",
               [](const LibraryEntry& entry) { return entry.pattern.description.name; })
        ->pattern;
}

} // namespace

FirstWorld first_world(std::optional<action::Start> wanted, EngineOptions engine,
                       StateStore& store) {
    engine.watched = true;
    const EngineMaker make = engine_maker(engine);
    if (wanted) {
        std::optional<action::Start> earlier;
        store.load(piece::world,
                   [&](std::string_view bytes) { earlier = {read_saved_world(bytes)}; });
        return {World{make, std::move(*wanted), std::move(earlier)}};
    }
    // This comes first, so that an engine that cannot start is not blamed on the saved world.
    FirstWorld first{World{make, {opening_scene()}}};
    first.restored = store.load(piece::world, [&](std::string_view bytes) {
        first.world = World{make, {read_saved_world(bytes)}};
    });
    return first;
}

} // namespace tessera

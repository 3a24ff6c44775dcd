#include "workspace/launch.hpp"

#include "formats/pattern_file.hpp"
#include "workspace/autosave.hpp"
#include "workspace/saved_world.hpp"

namespace tessera {
namespace {

/// Always in motion, and never growing.
constexpr std::string_view welcome_pattern = R"(#N Fairground
x = 93, y = 33, rule = B3/S23
24bo$22bobo43bo$12b2o6b2o12b2o32bobo$11bo3bo4b2o12b2o21b2o12b2o6b2o$2o
8bo5bo3b2o35b2o12b2o4bo3bo$2o8bo3bob2o4bobo46b2o3bo5bo8b2o$10bo5bo7bo
43bobo4b2obo3bo8b2o$11bo3bo52bo7bo5bo$12b2o63bo3bo$23bo55b2o$24b2o43bo
$23b2o42b2o$68b2o5$30bobo$31b2o27bobo$2b3o3b3o20bo28b2o20b3o3b3o$61bo$
o4bobo4bo67bo4bobo4bo$o4bobo4bo67bo4bobo4bo$o4bobo4bo67bo4bobo4bo$2b3o
3b3o27bo43b3o3b3o$39b2o13bo$2b3o3b3o12b2o13b2o12b2o14b2o12b3o3b3o$o4bo
bo4bo8bo4bo26b2o11bo4bo8bo4bobo4bo$o4bobo4bo8bo4bo39bo4bo8bo4bobo4bo$o
4bobo4bo8bo4bo39bo4bo8bo4bobo4bo$22bo2bo41bo2bo$2b3o3b3o9bobo2bobo37bo
bo2bobo9b3o3b3o$20b2o4b2o37b2o4b2o!)";

} // namespace

EngineMaker engine_maker(EngineChoice choice) {
    return [choice](const Rule& rule) { return make_engine(choice, rule); };
}

FirstWorld first_world(std::optional<action::Start> wanted, EngineChoice engine,
                       StateStore& store) {
    const EngineMaker make = engine_maker(engine);
    if (wanted) {
        std::optional<action::Start> earlier;
        store.load(piece::world,
                   [&](std::string_view bytes) { earlier = {read_saved_world(bytes)}; });
        return {World{make, std::move(*wanted), std::move(earlier)}};
    }
    // This comes first, so that an engine that cannot start is not blamed on the saved world.
    FirstWorld first{World{make, {read_pattern(welcome_pattern, "the welcome").pattern}}};
    first.restored = store.load(piece::world, [&](std::string_view bytes) {
        first.world = World{make, {read_saved_world(bytes)}};
    });
    return first;
}

} // namespace tessera

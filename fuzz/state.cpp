#include "fuzz.hpp"
#include "support/state_store.hpp"
#include "workspace/saved_world.hpp"
#include "workspace/settings.hpp"

using namespace tessera;

void fuzz(std::string_view input) {
    require(unseal_state(seal_state(input)) == input, "a seal gives back what it was put on");
    // Changed bytes never pass the checksum, so the readers behind it get them directly.
    const std::string_view contents =
        unless_refused([&] { return unseal_state(input); }).value_or(input);

    if (const auto world = unless_refused([&] { return read_saved_world(contents); })) {
        require(everywhere.contains(world->cells.bounds()), "a saved world lies within reach");
        const Pattern again = read_saved_world(write_saved_world(*world));
        require(again.cells == world->cells && again.rule == world->rule &&
                    again.grid == world->grid && again.generation == world->generation,
                "a world that is saved again reads back the same");
    }
    if (const auto settings = unless_refused([&] { return read_settings(contents); })) {
        const std::string text = write_settings(*settings);
        require(write_settings(read_settings(text)) == text,
                "settings that are saved again read back the same");
    }
}

#include "fuzz.hpp"
#include "support/state_store.hpp"
#include "workspace/settings.hpp"
#include "workspace/state/encoding.hpp"
#include "workspace/state/format_1.hpp"

using namespace tessera;

namespace {

/// Whatever `read` accepts must come back the same from being saved again.
void require_stable(std::string_view contents, auto read, auto write, const char* promise) {
    if (const auto value = unless_refused([&] { return read(contents); })) {
        const std::string saved = write(*value);
        require(write(read(saved)) == saved, promise);
    }
}

WorldRecord read_history_alone(std::string_view bytes) {
    return state::read_history(
        bytes, [](std::uint64_t) -> SharedAction { throw InputError{"a piece is missing"}; });
}

} // namespace

void fuzz(std::string_view input) {
    require(unseal_state(seal_state(input)) == input, "a seal gives back what it was put on");
    // Changed bytes never pass the checksum, so the readers behind it get them directly.
    const std::string_view contents =
        unless_refused([&] { return unseal_state(input); }).value_or(input);

    if (const auto world = unless_refused([&] { return state::read_format_1_world(contents); })) {
        require(everywhere.contains(world->cells.bounds()), "a saved world lies within reach");
    }
    if (const auto record = unless_refused([&] { return read_history_alone(contents); })) {
        require(!state::write_history(*record, [](const SharedAction&) { return 1U; }).empty(),
                "a history that was read can be saved");
    }
    require_stable(
        contents, state::read_action,
        [](const SharedAction& action) { return state::write_action(*action); },
        "an action reads back the same");
    require_stable(contents, state::read_list, state::write_list,
                   "a list of documents reads back the same");
    require_stable(contents, read_settings, write_settings, "settings read back the same");
}

#include "fuzz.hpp"
#include "support/state_store.hpp"
#include "workspace/settings.hpp"
#include "workspace/state/cell_bytes.hpp"
#include "workspace/state/encoding.hpp"

using namespace tessera;

namespace {

/// Whatever `read` accepts must come back the same from being saved again.
void require_stable(std::string_view contents, auto read, auto write, const char* promise) {
    if (const auto value = unless_refused([&] { return read(contents); })) {
        const std::string saved = write(*value);
        require(write(read(saved)) == saved, promise);
    }
}

/// Stands in for the files that hold a history's large actions.
class Pieces {
public:
    WorldRecord read(std::string_view bytes) const {
        return state::read_history(bytes, [&](std::uint64_t number) {
            return number < actions_.size() ? actions_[number]
                                            : throw InputError{"a piece is missing"};
        });
    }
    std::string write(const WorldRecord& record) {
        actions_.clear();
        return state::write_history(record, [&](const SharedAction& action) {
            actions_.push_back(action);
            return actions_.size() - 1;
        });
    }

private:
    std::vector<SharedAction> actions_;
};

} // namespace

void fuzz(std::string_view input) {
    require(unseal_state(seal_state(input)) == input, "a seal gives back what it was put on");
    // Changed bytes never pass the checksum, so the readers behind it get them directly.
    const std::string_view contents =
        unless_refused([&] { return unseal_state(input); }).value_or(input);

    if (const auto world = unless_refused([&] { return state::read_format_1_world(contents); })) {
        require(everywhere.contains(world->cells.bounds()), "a saved world lies within reach");
    }
    Pieces pieces;
    require_stable(
        contents, [&](std::string_view bytes) { return pieces.read(bytes); },
        [&](const WorldRecord& record) { return pieces.write(record); },
        "a history reads back the same");
    require_stable(
        contents, state::read_action,
        [](const SharedAction& action) { return state::write_action(*action); },
        "an action reads back the same");
    require_stable(contents, state::read_list, state::write_list,
                   "a list of documents reads back the same");
    require_stable(contents, read_settings, write_settings, "settings read back the same");
}

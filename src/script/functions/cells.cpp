// Cells and cell arrays.

#include "script/algorithms.hpp"
#include "script/function.hpp"

#include <array>

namespace tessera::script {
namespace {

void new_universe(Session& session, const std::string& title) {
    Universe& universe = session.universe();
    universe.load({.rule = universe.rule(), .grid = universe.grid()});
    universe.setup.selection = {};
    restart_steps(universe.setup, universe.rule());
    session.layer().file.clear();
    if (!title.empty()) {
        session.layer().name = title;
    }
    session.set_view({});
}

void setcell(Session& session, Point cell, Integer state) {
    session.universe().set(cell, state);
}

Integer getcell(Session& session, Point cell) {
    return session.universe().at(cell);
}

Integers getcells(Session& session, Rect region) {
    Universe& universe = session.universe();
    if (!universe.grid().area().contains(region)) {
        throw InputError{"the rectangle reaches outside the grid"};
    }
    return region.empty() ? Integers{} : array_of(universe.read(region), universe.rule());
}

Rect getrect(Session& session) {
    return session.universe().statistics().bounds;
}

void putcells(Session& session, const Integers& array, const Affine& move,
              const std::optional<std::string>& mode_name) {
    enum class Mode { with_or, copy, with_and, with_xor, with_not };
    constexpr std::array<std::string_view, 5> names{"or", "copy", "and", "xor", "not"};
    const auto mode = static_cast<Mode>(mode_name ? place_among(*mode_name, names) : 0);
    Universe& universe = session.universe();
    const Integer highest = has_states(array) ? universe.rule().states - 1 : 1;
    for_each_listed(array, [&](Point listed, Integer state) {
        const Point cell = move(listed);
        if (mode == Mode::with_xor) {
            // As in Golly, a result that is no state leaves the cell as it is.
            const Integer sum = state ^ universe.at(cell);
            if (sum < universe.rule().states) {
                universe.set(cell, sum);
            }
        } else if (mode == Mode::with_and) {
            if (universe.at(cell) != state) {
                universe.set(cell, 0);
            }
        } else if (mode == Mode::with_not) {
            universe.set(cell, highest - in_range(state, 0, highest, "a state"));
        } else if (mode == Mode::copy || state != 0) {
            universe.set(cell, state);
        }
    });
}

Integers evolve(Session& session, const Integers& array, Integer generations) {
    in_range(generations, 0, max_generation, "the number of generations");
    Universe& alone = session.scratch(array);
    if (generations > 0) {
        session.step(alone, generations);
    }
    return array_of(alone.read(), alone.rule());
}

Integers join(Session& /*session*/, const Integers& first, const Integers& second) {
    ArrayWriter joined{has_states(first) || has_states(second)};
    for (const Integers* array : {&first, &second}) {
        for_each_listed(*array, [&](Point cell, Integer state) { joined.add(cell, state); });
    }
    return joined.finish();
}

Integers transform(Session& /*session*/, const Integers& array, const Affine& move) {
    ArrayWriter moved{has_states(array)};
    for_each_listed(array, [&](Point cell, Integer state) { moved.add(move(cell), state); });
    return moved.finish();
}

Integers parse(Session& /*session*/, const std::string& text, const Affine& move) {
    return parse_array(text, move);
}

Integer hash(Session& session, Rect region) {
    if (region.empty()) {
        throw InputError{"the rectangle is empty; test for an empty pattern first"};
    }
    // Golly's values: the generation at which a search for a period ends depends on their order.
    std::uint32_t sum = 31'415'962;
    const auto add = [&](Coordinate part) {
        sum = (sum * 1'000'003U) ^ static_cast<std::uint32_t>(part);
    };
    const bool with_states = session.universe().rule().states > 2;
    session.universe().read(region).for_each_cell([&](Point cell, State state) {
        add(cell.y - region.y);
        add(cell.x - region.x);
        if (with_states) {
            add(state);
        }
    });
    return static_cast<std::int32_t>(sum);
}

} // namespace

Functions cell_functions() {
    return {{"new", new_universe},  {"setcell", setcell}, {"getcell", getcell},
            {"getcells", getcells}, {"getrect", getrect}, {"putcells", putcells},
            {"evolve", evolve},     {"join", join},       {"transform", transform},
            {"parse", parse},       {"hash", hash}};
}

} // namespace tessera::script

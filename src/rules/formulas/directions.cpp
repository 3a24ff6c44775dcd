#include "rules/formulas/directions.hpp"

#include "automaton/table/rule_table.hpp"
#include "rules/formulas/partitioned.hpp"
#include "rules/formulas/von_neumann.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace tessera {

std::vector<State> turned_states(const Rule& rule, const Orientation& orientation) {
    const auto turned = [&](const std::array<Point, 4>& ways, std::size_t way) {
        return static_cast<std::size_t>(std::ranges::find(ways, orientation(ways.at(way))) -
                                        ways.begin());
    };
    std::vector<State> states(static_cast<std::size_t>(rule.states));
    if (partition_table(rule)) {
        for (std::size_t state = 0; state < states.size(); ++state) {
            for (std::size_t side = 0; side < partition_sides.size(); ++side) {
                states[state] |=
                    static_cast<State>((state >> side) % 2 << turned(partition_sides, side));
            }
        }
        return states;
    }
    // A rule file of the same name has the same states.
    const auto named = rule.table ? read_von_neumann(rule.table->name()) : std::nullopt;
    if (!named || named->states != rule.states) {
        return {};
    }
    constexpr std::array<Point, 4> arrows{{{1, 0}, {0, -1}, {-1, 0}, {0, 1}}};
    constexpr std::size_t first_arrow = 9;
    constexpr std::size_t pulse_along_row = 29;
    std::iota(states.begin(), states.end(), State{0});
    for (std::size_t arrow = 0; arrow < 4 * arrows.size(); ++arrow) {
        states[first_arrow + arrow] =
            static_cast<State>(first_arrow + arrow / 4 * 4 + turned(arrows, arrow % 4));
    }
    if (states.size() > pulse_along_row && orientation.right.x == 0) {
        std::swap(states[pulse_along_row], states[pulse_along_row + 1]);
    }
    return states;
}

Cells renumbered(const Cells& cells, std::span<const State> states) {
    Cells result;
    cells.for_each_run([&](const Run& run) {
        // A stamp may come from a rule with more states.
        result.set(
            {run.start, run.length, run.state < states.size() ? states[run.state] : run.state});
    });
    return result;
}

} // namespace tessera

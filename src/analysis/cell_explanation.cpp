#include "analysis/cell_explanation.hpp"

#include "analysis/through_edges.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tessera {
namespace {

Cells only_alive(const Cells& cells) {
    Cells alive;
    cells.for_each_run([&](const Run& run) {
        if (run.state == 1) {
            alive.set(run);
        }
    });
    return alive;
}

Block bit_at_offset(Point offset) {
    return block_bit(static_cast<int>(offset.x), static_cast<int>(offset.y));
}

bool is_neighbour(const BlockRule& rule, Point offset) {
    return (neighbour_bits(rule.neighbourhood) & bit_at_offset(offset)) != 0;
}

bool is_neighbour(const RangeRule& rule, Point offset) {
    return offset != Point{} && std::abs(offset.x) <= rule.half_width(static_cast<int>(offset.y));
}

/// Whether the cell lives, and what the rule asks of it, such as "needs 2 or 3".
struct Ruling {
    bool lives = false;
    std::string demand;
};

std::string demand_for(std::vector<std::string> counts) {
    if (counts.empty()) {
        return "never happens in this rule";
    }
    const std::string last = counts.back();
    counts.pop_back();
    return counts.empty() ? "needs " + last
                          : fmt::format("needs {} or {}", fmt::join(counts, ", "), last);
}

Ruling rule_on(const BlockRule& rule, const Cells& around, int /*live_neighbours*/) {
    Block block = 0;
    for_each_point({-1, -1, 3, 3}, [&](Point offset) {
        block |= around.at(offset) == 1 ? bit_at_offset(offset) : 0;
    });
    const bool lives = rule.lives[block];
    const std::optional<Totals> totals = rule.totals();
    if (!totals) {
        return {lives, lives ? "happens with this arrangement" : "needs another arrangement"};
    }
    const Counts& counts = (block & centre_bit) != 0 ? totals->survival : totals->birth;
    std::vector<std::string> allowed;
    for (std::size_t count = 0; count < counts.size(); ++count) {
        if (counts[count]) {
            allowed.push_back(std::to_string(count));
        }
    }
    return {lives, demand_for(allowed)};
}

Ruling rule_on(const RangeRule& rule, const Cells& around, int live_neighbours) {
    const bool alive = around.at({}) == 1;
    std::vector<std::string> allowed;
    for (const auto& [low, high] : alive ? rule.survival : rule.birth) {
        allowed.push_back(low == high ? std::to_string(low) : fmt::format("{} to {}", low, high));
    }
    return {rule.lives(alive, live_neighbours), demand_for(allowed)};
}

std::string outcome_of(State state, State next) {
    if (next == 1) {
        return state == 1 ? "Survives" : "Is born";
    }
    if (next == 0) {
        return state == 0 ? "Stays empty" : "Dies";
    }
    return state == 1 ? "Starts to die" : "Keeps dying";
}

void add_neighbour(CellExplanation& explanation, Point offset, bool alive) {
    const State state = alive ? 1 : 0;
    explanation.live_neighbours += state;
    std::vector<Run>& runs = explanation.neighbours;
    if (runs.empty() || runs.back().state != state ||
        runs.back().start + Point{runs.back().length, 0} != offset) {
        runs.push_back({offset, 0, state});
    }
    ++runs.back().length;
}

} // namespace

CellExplanation explain_cell(Engine& engine, Point cell) {
    const Rule rule = engine.rule().at_generation(engine.generation());
    const Rect reach = Rect{0, 0, 1, 1}.expanded(rule.range());
    const Cells around = read_through_edges(engine, reach.translated(cell)).translated(-cell);

    CellExplanation explanation{.state = around.at({})};
    const Ruling ruling = std::visit(
        [&](const auto& transition) {
            for_each_point(reach, [&](Point offset) {
                if (is_neighbour(transition, offset)) {
                    add_neighbour(explanation, offset, around.at(offset) == 1);
                }
            });
            return rule_on(transition, around, explanation.live_neighbours);
        },
        rule.transition);

    explanation.next = rule.next_state(explanation.state, ruling.lives);
    explanation.outcome = outcome_of(explanation.state, explanation.next);
    if (explanation.state > 1) {
        explanation.reason = fmt::format("State {} of {}: a dying cell ages whatever is around it.",
                                         int{explanation.state}, rule.states - 1);
        return explanation;
    }
    explanation.reason =
        fmt::format("It has {} live neighbour{}. {} {}.", explanation.live_neighbours,
                    explanation.live_neighbours == 1 ? "" : "s",
                    explanation.state == 1 ? "Survival" : "Birth", ruling.demand);
    if (engine.rule().births_from_nothing()) {
        explanation.reason +=
            " (With B0, this is the rule for cells that differ from the background.)";
    }
    return explanation;
}

Forecast forecast(Engine& engine, const Rect& region, Engine& scratch) {
    const Rect inside = region.intersected(engine.grid().area());
    if (inside.empty()) {
        return {};
    }
    const Cells now = read_through_edges(engine, inside.expanded(engine.rule().range()));
    scratch.load({.cells = now, .rule = engine.rule(), .generation = engine.generation()});
    scratch.step(1);

    const Cells before = only_alive(now.cropped(inside));
    const Cells after = only_alive(scratch.read(inside));
    Forecast changes{after, before};
    changes.births.erase(before);
    changes.deaths.erase(after);
    return changes;
}

} // namespace tessera

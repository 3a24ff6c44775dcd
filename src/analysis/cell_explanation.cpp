#include "analysis/cell_explanation.hpp"

#include "analysis/through_edges.hpp"
#include "automaton/state_styles.hpp"

#include "automaton/family.hpp"
#include "automaton/parity.hpp"
#include "automaton/phases.hpp"
#include "rules/formulas/wolfram.hpp"
#include "support/scanner.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tessera {
namespace {

Cells only_alive(const Cells& cells, Marking marking) {
    Cells alive;
    cells.for_each_run([&](const Run& run) {
        if (is_alive_under(marking, run.state)) {
            alive.set({run.start, run.length, 1});
        }
    });
    return alive;
}

bool is_neighbour(const BlockRule& rule, Point offset) {
    return (neighbour_bits(rule.neighbourhood) & block_bit(offset)) != 0;
}

bool is_neighbour(const RangeRule& rule, Point offset) {
    return offset != Point{} &&
           rule.weight(static_cast<int>(offset.x), static_cast<int>(offset.y)) != 0;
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
    for_each_point({-1, -1, 3, 3},
                   [&](Point offset) { block |= around.at(offset) == 1 ? block_bit(offset) : 0; });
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

/// `around` has the cell at the origin, here and below. Empty if all neighbours count alike.
std::optional<int> total_weight(const RangeRule* wide, const Cells& around) {
    if (wide == nullptr ||
        (wide->shape != RangeShape::weighted && wide->shape != RangeShape::gaussian)) {
        return std::nullopt;
    }
    int total = 0;
    for_each_point(Rect{0, 0, 1, 1}.expanded(wide->range), [&](Point at) {
        total += wide->weight(static_cast<int>(at.x), static_cast<int>(at.y)) *
                 wide->weight_of(around.at(at));
    });
    return total;
}

template <class Transition>
CellExplanation explain(const Rule& rule, const Transition& transition, const Cells& around) {
    CellExplanation explanation{.state = around.at({})};
    for_each_point(Rect{0, 0, 1, 1}.expanded(rule.range()), [&](Point offset) {
        if (is_neighbour(transition, offset)) {
            add_neighbour(explanation, offset, around.at(offset) == 1);
        }
    });
    const std::optional<int> weight = total_weight(family_as<RangeRule>(rule), around);
    const Ruling ruling = rule_on(transition, around, weight.value_or(explanation.live_neighbours));
    explanation.next = rule.next_state(explanation.state, ruling.lives);
    explanation.outcome = outcome_of(explanation.state, explanation.next);
    if (explanation.state > 1) {
        explanation.reason = fmt::format("State {} of {}: a dying cell ages whatever is around it.",
                                         int{explanation.state}, rule.states - 1);
        return explanation;
    }
    const std::string count =
        weight ? fmt::format("The weights of the cells add up to {}", *weight)
               : fmt::format("It has {} live neighbour{}", explanation.live_neighbours,
                             explanation.live_neighbours == 1 ? "" : "s");
    explanation.reason = fmt::format("{}. {} {}.", count,
                                     explanation.state == 1 ? "Survival" : "Birth", ruling.demand);
    return explanation;
}

NineCells block_of(const Cells& around) {
    NineCells block{};
    for_each_point({-1, -1, 3, 3}, [&](Point at) {
        block[cell_at(static_cast<int>(at.x), static_cast<int>(at.y))] = around.at(at);
    });
    return block;
}

std::string change_of(const Rule& rule, State state, State next) {
    return (next == state ? "Stays " : "Becomes ") + state_name(rule, next);
}

/// The plain rule's reason, unless the marks overrule it.
CellExplanation explain(const Rule& rule, const MarkedRule& marked, const Cells& around) {
    CellExplanation explanation =
        explain({marked.plain}, marked.plain, only_alive(around, rule.marking));
    const bool lives_plainly = explanation.next == 1;
    explanation.state = around.at({});
    explanation.next = next_marked_state(marked.marking, marked.plain, block_of(around));
    if (is_alive_under(rule.marking, explanation.next) != lives_plainly ||
        (rule.marking == Marking::investigator && explanation.state > 1)) {
        explanation.outcome = change_of(rule, explanation.state, explanation.next);
        explanation.reason =
            "A special cell, here or beside it, overrules the count of neighbours.";
    } else if (explanation.next != explanation.state && explanation.next != 1) {
        explanation.reason +=
            fmt::format(" It is shown as \"{}\" next.", state_name(rule, explanation.next));
    }
    return explanation;
}

/// `cell` is only for its parity.
CellExplanation explain_block(const MargolusRule& rule, const Cells& around, Point cell) {
    const Point corner = rule.corner_of(cell) - cell;
    CellExplanation explanation{.state = around.at({})};
    unsigned block = 0;
    for_each_point({0, 0, 2, 2}, [&](Point at) {
        const bool alive = around.at(corner + at) == 1;
        block |= alive ? MargolusRule::bit_at(at) : 0;
        if (corner + at != Point{}) {
            add_neighbour(explanation, corner + at, alive);
        }
    });
    const unsigned next = rule.becomes.at(block);
    explanation.next = (next & MargolusRule::bit_at(-corner)) != 0 ? 1 : 0;
    explanation.outcome = outcome_of(explanation.state, explanation.next);
    // Top left is 1, top right 2, bottom left 4 and bottom right 8.
    constexpr std::array looks{"no cells",
                               "one cell at the top left",
                               "one cell at the top right",
                               "its top row",
                               "one cell at the bottom left",
                               "its left column",
                               "its rising diagonal",
                               "all but the bottom right cell",
                               "one cell at the bottom right",
                               "its falling diagonal",
                               "its right column",
                               "all but the bottom left cell",
                               "its bottom row",
                               "all but the top right cell",
                               "all but the top left cell",
                               "all four cells"};
    explanation.reason = fmt::format("Its block has {} alive. {}.", looks.at(block),
                                     next == block ? "Such a block stays as it is"
                                                   : fmt::format("Next it has {}", looks.at(next)));
    return explanation;
}

std::string_view line_of(std::string_view text, int number) {
    for (; number > 1; --number) {
        text.remove_prefix(text.find('\n') + 1);
    }
    return trimmed(text.substr(0, text.find('\n')));
}

CellExplanation explain(const Rule& rule, const RuleTable& table, const Cells& around) {
    const NineCells block = block_of(around);
    CellExplanation explanation{.state = block[centre_cell], .next = table.next(block)};
    for_each_point({-1, -1, 3, 3}, [&](Point at) {
        if (at != Point{} &&
            std::ranges::count(table.cells(),
                               cell_at(static_cast<int>(at.x), static_cast<int>(at.y))) > 0) {
            add_neighbour(explanation, at, around.at(at) != 0);
        }
    });
    explanation.outcome = change_of(rule, explanation.state, explanation.next);
    if (table.formula() != nullptr) {
        explanation.reason = table.formula()->decide(block).reason;
    } else if (table.transitions() == nullptr) {
        explanation.reason = "The rule's tree says so for these neighbours.";
    } else if (const auto* match = table.transitions()->first_match(block)) {
        explanation.line = match->line;
        const std::string_view line = line_of(table.text(), match->line);
        const std::size_t comment = std::min(line.find('#'), line.size());
        explanation.reason = fmt::format("Line {} of the rule matches first:\n{}", match->line,
                                         trimmed(line.substr(0, comment)));
        if (comment < line.size()) {
            explanation.reason += fmt::format("\n({})", trimmed(line.substr(comment + 1)));
        }
    } else {
        explanation.reason = "No line of the rule's table matches, so it stays as it is.";
    }
    return explanation;
}

} // namespace

CellExplanation explain_cell(Engine& engine, Point cell) {
    const Rule rule = Phases{engine.rule()}.at(engine.generation());
    const Rect reach = Rect{0, 0, 1, 1}.expanded(rule.range());
    const Cells around = read_through_edges(engine, reach.translated(cell)).translated(-cell);
    if (const std::optional<int> number = wolfram_number(rule)) {
        return explain(rule, *wolfram_table(*number), around);
    }
    if (rule.table) {
        return explain(rule, *rule.table, around);
    }
    CellExplanation explanation = visit_family(
        rule, [&](const auto& family) { return explain(rule, family, around); },
        [&](const RangeRule& /*wide*/) {
            const Rule here = rule_at(rule, cell);
            return explain(here, *family_as<RangeRule>(here), around);
        },
        [&](const MargolusRule& blocks) { return explain_block(blocks, around, cell); });
    if (engine.rule().births_from_nothing()) {
        explanation.reason +=
            fmt::format(" ({}, this is the rule for cells that differ from the background.)",
                        rule.margolus ? "Since empty blocks fill" : "With B0");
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

    const Cells before = only_alive(now.cropped(inside), engine.rule().marking);
    const Cells after = only_alive(scratch.read(inside), engine.rule().marking);
    Forecast changes{after, before};
    changes.births.erase(before);
    changes.deaths.erase(after);
    return changes;
}

} // namespace tessera

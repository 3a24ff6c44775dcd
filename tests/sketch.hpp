#pragma once

#include "automaton/reference_engine.hpp"
#include "rules/rule_text.hpp"

#include <string_view>

/// Cells from a drawing: rows end in '/', 'o' is alive, digits are states, and the rest is empty.
inline tessera::Cells sketch(std::string_view drawing, tessera::Point corner = {}) {
    tessera::Cells cells;
    tessera::Point next = corner;
    for (const char mark : drawing) {
        if (mark == 'o' || (mark >= '1' && mark <= '9')) {
            cells.set(next, static_cast<tessera::State>(mark == 'o' ? 1 : mark - '0'));
        }
        next = mark == '/' ? tessera::Point{corner.x, next.y + 1} : next + tessera::Point{1, 0};
    }
    return cells;
}

/// A reference engine that holds `cells`. The rule may have a grid's suffix.
inline std::unique_ptr<tessera::Engine> world_of(const tessera::Cells& cells,
                                                 std::string_view rule = "B3/S23") {
    const tessera::RuleText text = tessera::parse_rule(rule);
    auto engine = tessera::make_reference_engine();
    engine->load({cells, text.rule, text.grid.value_or(tessera::Grid{})});
    return engine;
}

constexpr std::string_view glider_sketch = ".o./..o/ooo";

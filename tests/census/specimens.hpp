#pragma once

#include "formats/pattern_file.hpp"
#include "library/library.hpp"
#include "rules/rule_text.hpp"

#include <algorithm>
#include <stdexcept>

/// From RLE or an apgcode. The rule may have a grid's suffix.
inline tessera::Pattern specimen(const std::string& text, std::string_view rule = "B3/S23") {
    const tessera::RuleText parsed = tessera::parse_rule(rule);
    return {tessera::read_pattern(text, "specimen").pattern.cells, parsed.rule,
            parsed.grid.value_or(tessera::Grid{})};
}

inline const tessera::Pattern& from_library(std::string_view name) {
    for (const tessera::LibraryEntry& entry : tessera::pattern_library()) {
        if (entry.pattern.description.name == name) {
            return entry.pattern;
        }
    }
    throw std::out_of_range{"the library has no " + std::string{name}};
}

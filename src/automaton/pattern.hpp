#pragma once

#include "automaton/cells.hpp"
#include "automaton/grid.hpp"
#include "automaton/rule.hpp"

#include <string>
#include <vector>

namespace tessera {

/// What people wrote about a pattern, as UTF-8.
struct Description {
    std::string name;
    std::string author;
    std::vector<std::string> comments;

    bool operator==(const Description&) const = default;
};

/// A whole world at one moment: everything that a file can hold.
struct Pattern {
    Cells cells;
    Rule rule;
    Grid grid;
    Generation generation = 0;
    Description description;

    bool operator==(const Pattern&) const = default;
};

} // namespace tessera

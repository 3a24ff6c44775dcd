#pragma once

#include "analysis/identify.hpp"

#include <string>

namespace tessera {

/// What an apgcode alone tells of an object, under its rule.
struct ObjectFacts {
    ObjectFacts(std::string code, const Rule& rule);

    std::string apgcode;
    /// As name_or_kind gives it.
    std::string name;
    /// `unknown` for what grows.
    PatternKind kind = PatternKind::unknown;
    /// None if the code does not hold them.
    Cells cells;
    /// Only its period, and its displacement if there are cells.
    Cycle cycle;
};

} // namespace tessera

#pragma once

#include "automaton/pattern.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tessera {

/// A well-known rule, with a start that shows what it does.
struct Preset {
    /// The heading that it is listed under.
    std::string_view family;
    std::string_view name;
    std::string_view rule;
    std::string_view description;
    /// The start is a random square of side `patch` in the middle of a torus, or a row. The density
    /// is 0 where a start has to be built, and the library has one.
    double density = 0.5;
    /// 0 fills the whole torus.
    Coordinate patch = 0;
};

/// Those of one family are together.
[[nodiscard]] std::span<const Preset> presets();

/// The preset with exactly this rule, or null.
[[nodiscard]] const Preset* find_preset(const Rule& rule);

/// A grid with a start that shows what the rule does: its preset's, or else a plain soup.
[[nodiscard]] Pattern showcase(const Rule& rule, std::uint64_t seed);

} // namespace tessera

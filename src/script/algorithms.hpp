#pragma once

// Golly's algorithms and its spelling of rules, both of which scripts go by.

#include "script/universe.hpp"

#include <span>

namespace tessera::script {

struct Algorithm {
    std::string_view name;
    /// What takes the place of a rule that it cannot run.
    std::string_view rule;
    /// The base of a step.
    std::int64_t base = 0;
};

[[nodiscard]] std::span<const Algorithm> algorithms();
[[nodiscard]] bool runs(std::size_t algorithm, const Rule& rule);
/// Goes back to steps of one generation, under another algorithm if this one cannot run the rule.
void restart_steps(Setup& setup, const Rule& rule);

[[nodiscard]] std::string golly_spelling(const Rule& rule, const Grid& grid);

} // namespace tessera::script

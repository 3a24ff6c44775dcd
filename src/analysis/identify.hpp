#pragma once

#include "analysis/population_trend.hpp"
#include "automaton/engine.hpp"
#include "support/progress.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tessera {

enum class PatternKind { still_life, oscillator, spaceship, dies, unknown };

/// The kind as `tessera identify` prints it.
[[nodiscard]] std::string_view name_of(PatternKind kind);

/// What a pattern does for ever, once it has settled.
struct Cycle {
    Generation period = 1;
    /// How far it moves in one period.
    Point displacement;
    /// How many cells change their state in a generation, on average.
    double heat = 0;
    std::int64_t min_population = 0;
    std::int64_t max_population = 0;
    /// Its name on Catagolue. Empty for objects that have a rule table's further states, or lean
    /// on marks or on the edges of a bounded grid. One that is too large to write out is called,
    /// for example, ov_q96.
    std::optional<std::string> apgcode;

    /// Such as "c/4 diagonal"; empty if it stays in place.
    [[nodiscard]] std::string speed() const;
};

struct Identity {
    PatternKind kind = PatternKind::unknown;
    /// How long the pattern takes to settle or to die; for `unknown`, how long it was watched.
    Generation generations = 0;
    /// For still lifes, oscillators and spaceships.
    std::optional<Cycle> cycle;
    /// For `unknown`, if the population has found a rhythm.
    std::optional<PopulationTrend> trend;
};

constexpr Generation default_identify_generations = 4000;
/// Each generation watched costs about 50 bytes.
constexpr Generation max_identify_generations = 10'000'000;

/// Steps the engine until its pattern dies or repeats, for `max_generations` at most, and then
/// through one more period, to measure the cycle. Empty if it was cancelled.
[[nodiscard]] std::optional<Identity> identify(Engine& engine, Generation max_generations,
                                               const ProgressListener& listener = keep_going);

/// One line of a report, such as "Period" and "4".
struct Finding {
    std::string_view label;
    std::string value;
};

/// The identity in words, for people. The first finding is the kind.
[[nodiscard]] std::vector<Finding> findings(const Identity& identity);

} // namespace tessera

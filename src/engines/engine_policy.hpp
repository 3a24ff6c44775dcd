#pragma once

// How `auto` chooses an engine. Nothing here has any state, or reads a clock.

#include "engines/trial.hpp"

#include <limits>

namespace tessera {

/// The engines that `auto` chooses among. The shader is `compute`, or else `fragment`; `cpu` is
/// dense or sparse.
enum class Contender : std::size_t { shader, cpu, hashlife, sparse };
constexpr std::size_t contender_count = 4;

/// Why the world is with the engine that has it.
namespace why {
constexpr std::string_view keeps_pace = "The shader keeps up with the speed that you asked for.";
constexpr std::string_view classic = "Classic 50x50 always runs on the shader.";
constexpr std::string_view faster =
    "It was measured to be the fastest for this pattern at this speed.";
constexpr std::string_view spread =
    "The pattern is spread too far for a grid that stores its empty space.";
constexpr std::string_view regular = "The pattern is large and made of repeated parts.";
constexpr std::string_view no_shader = "The shader cannot run this rule or hold this grid here.";
constexpr std::string_view untimed = "It suits a pattern of this size.";
constexpr std::string_view repeats = "The world repeats, so whole periods are skipped.";
} // namespace why

struct Choice {
    Contender contender;
    std::string_view reason;
};

/// What the choice of an engine depends on, apart from timing.
struct WorldOutline {
    Rule rule;
    Grid grid;
    Statistics statistics;

    /// Whether a dense engine has room for it, and for it to grow a while.
    [[nodiscard]] bool fits_dense() const;
    /// Whether a shader, which stores empty space too, would waste little memory on it.
    [[nodiscard]] bool modest_for_shader() const;
    /// HashLife crawls where life touches an edge, so it is tried on the infinite plane only.
    [[nodiscard]] bool suits_hashlife() const;
    [[nodiscard]] bool suits_sparse() const;
    /// Roughly what moving it to a contender takes.
    [[nodiscard]] double seconds_to_copy(Contender contender) const;
};

/// A pattern of up to this many chunks starts on HashLife, which is never far behind on one.
constexpr double few_chunks = 64;

/// The engines to load a pattern into, the best first.
[[nodiscard]] std::vector<Choice> first_choices(const Cells& cells, const WorldOutline& world,
                                                bool watched, bool shader_eligible);

/// How a run has gone since its world was last changed.
struct Measurements {
    /// A window shows it, which wants `pace` generations a second.
    bool watched = false;
    double pace = std::numeric_limits<double>::infinity();
    bool software_shader = false;
    Contender in_charge = Contender::cpu;
    Generation generations_left = 0;
    /// By any engine.
    double generations_made = 0;
    /// Generations a second, lately.
    double rate = 0;
    /// How many reviews in a row have found the pace missed.
    int misses = 0;
    /// The time that HashLife and the other engines have had, trials included.
    double hashed_seconds = 0;
    double dense_seconds = 0;
    /// What each contender's trials have taken.
    std::array<double, contender_count> trial_seconds{};
    /// What was planned from the last review to this one.
    double interval = 0;
};

struct EngineChallenge {
    Choice challenger;
    TrialTerms terms;
};

struct Review {
    double next_interval = 0;
    /// The run is long enough to repay tuning the shader.
    bool tune = false;
    /// The first to win takes the world.
    std::vector<EngineChallenge> challenges;
};

/// Seconds from a change of the world to the first review.
[[nodiscard]] double first_interval(bool watched);
[[nodiscard]] Review review(const WorldOutline& world, const Measurements& run);

} // namespace tessera

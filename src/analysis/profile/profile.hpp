#pragma once

#include "analysis/identify.hpp"
#include "analysis/profile/behaviour.hpp"
#include "analysis/profile/cycle_shape.hpp"
#include "analysis/profile/rule_range.hpp"

namespace tessera {

/// An identity, and all else that can be said of a pattern.
struct Profile {
    Identity identity;
    /// Of the pattern as it was given if that is a famous one, and otherwise of what it becomes.
    std::optional<std::string_view> name;
    std::optional<Behaviour> behaviour;
    /// Of its cycle, if it has one.
    std::optional<CycleShape> shape;
    /// The size of its cycle, or else of the pattern as it was given; empty for no cells.
    Rect box;
    /// For patterns that repeat or die.
    std::optional<RuleRange> rules;
};

struct ProfileLimits {
    /// As for `identify`.
    Generation repeat = default_identify_generations;
    /// Looking for a behaviour is far cheaper than looking for a repeat, so it can go on longer.
    Generation behaviour = 100'000;
};

/// Steps the engine as `identify` does, and then some more. Empty if it was cancelled.
[[nodiscard]] std::optional<Profile> profile_of(Engine& engine, const ProfileLimits& limits,
                                                const ProgressListener& listener = keep_going);

/// The profile in words, for people.
[[nodiscard]] std::vector<Finding> findings(const Profile& profile);

} // namespace tessera

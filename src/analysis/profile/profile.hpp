#pragma once

#include "analysis/measured_identity.hpp"
#include "analysis/profile/behaviour.hpp"
#include "analysis/profile/rule_range.hpp"

namespace tessera {

/// An identity, and all else that can be said of a pattern.
struct Profile : MeasuredIdentity {
    /// Of the pattern as it was given if that is a famous one, and otherwise of what it becomes.
    std::optional<std::string_view> name;
    std::optional<Behaviour> behaviour;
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

#pragma once

#include "analysis/profile/used_transitions.hpp"
#include "support/progress.hpp"
#include "support/random.hpp"

#include <optional>
#include <vector>

namespace tessera {

/// Looks for up to `wanted` rules of the soup's kind under which it stays lively. Those with
/// spaceships come first. With `kept`, each keeps those transitions, as the soup's own rule must.
[[nodiscard]] std::vector<Rule> find_lively_rules(Pattern soup, std::size_t wanted,
                                                  const std::optional<UsedTransitions>& kept,
                                                  Random random, const ProgressListener& listener);

} // namespace tessera

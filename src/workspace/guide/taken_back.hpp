#pragma once

// What going along the timeline does unseen.

#include "workspace/workspace.hpp"

namespace tessera {

/// Has `travel` done, which goes back in time. If that takes back the rule, a notice says so and
/// offers to keep it.
void mind_the_rule(Workspace& workspace, const std::function<void()>& travel);

/// Has `travel` done. If it goes forwards over edits, a notice says that they were replayed.
void mind_later_edits(Workspace& workspace, const std::function<void()>& travel);

/// The rule and the grid that the world had before it last became Classic 50x50.
[[nodiscard]] std::pair<Rule, Grid> before_classic(const Timeline& timeline);

} // namespace tessera

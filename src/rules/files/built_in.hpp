#pragma once

#include "rules/files/rule_file.hpp"

#include <optional>

namespace tessera {

/// A table that comes with Tessera: one of examples/rules, whatever the name's letter case, spaces
/// and punctuation, or an ant or a turmite whose name spells out its moves.
[[nodiscard]] std::optional<RuleFileText> built_in_rule_file(std::string_view name);

} // namespace tessera

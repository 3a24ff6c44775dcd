#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tessera {

/// The text of a rule file for `Langtons-Ant`, `LangtonsAnt_LLRR` or `Turmite_181181121010`, with
/// the states numbered as in Golly's files of those names. Empty for any other name.
[[nodiscard]] std::optional<std::string> turmite_rule_file(std::string_view name);

} // namespace tessera

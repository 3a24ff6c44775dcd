#pragma once

// The names of rules: the presets', and those in names.txt.

#include "automaton/rule.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tessera {

struct NamedRule {
    std::string_view name;
    std::string_view rule;
    /// It is LifeViewer's name alone, so a rule file of Golly's with the same name goes before it.
    bool borrowed = false;
};

/// The presets come first.
[[nodiscard]] std::span<const NamedRule> named_rules();

/// What two spellings of one name have in common.
[[nodiscard]] std::string name_key(std::string_view name);

/// Null if no rule has this name. Letter case, spaces and punctuation matter only between names
/// that differ in nothing else, such as olife and OLife.
[[nodiscard]] const NamedRule* rule_named(std::string_view name);
/// The first name of the rule that to_window_string spells so, or null.
[[nodiscard]] const NamedRule* name_of_rule(std::string_view spelling);

/// The rules whose name or string has `words` in it, the best first; or else the nearest names.
[[nodiscard]] std::vector<const NamedRule*> search_rule_names(std::string_view words);
/// For the end of an error: `; did you mean Maze or Mazectric?`. Empty if no name is near.
[[nodiscard]] std::string suggested_names(std::string_view unknown);

} // namespace tessera

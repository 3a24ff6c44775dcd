#pragma once

#include "automaton/rule.hpp"

#include <optional>
#include <string>
#include <vector>

namespace tessera::ui {

/// A button that names the present preset, and opens the list of presets and installed rules.
class PresetMenu {
public:
    /// Gives the rule that is clicked. Throws InputError if its file is bad.
    [[nodiscard]] std::optional<Rule> draw(const Rule& present_rule);

private:
    /// As they were when the list was opened.
    std::vector<std::string> installed_;
};

} // namespace tessera::ui

#pragma once

#include "ui/life/patterns/thumbnails.hpp"
#include "workspace/models/rule_editor.hpp"

namespace tessera::ui {

/// A button that names the present preset, and opens the list of presets and installed rules.
class PresetMenu {
public:
    void draw(const Rule& present_rule, const Palette& palette, RuleEditor& editor);

private:
    /// A picture of what the rule makes, and its name.
    bool preset_row(const Preset& preset, bool selected, const Palette& palette);

    Thumbnails thumbnails_;
    /// As they were when the list was opened.
    std::vector<std::string> installed_;
};

} // namespace tessera::ui

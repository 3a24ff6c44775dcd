#pragma once

#include "rules/rule_names.hpp"
#include "ui/life/patterns/thumbnails.hpp"
#include "workspace/models/rule_editor.hpp"

namespace tessera::ui {

/// A button that names the present preset, and opens the list of presets and installed rules,
/// with a search through all names.
class PresetMenu {
public:
    void draw(const Rule& present_rule, const Palette& palette, RuleEditor& editor);

private:
    /// A picture of what the rule makes, and its name.
    bool preset_row(const Preset& preset, bool selected, const Palette& palette);
    void draw_lists(const Rule& present_rule, const Palette& palette, RuleEditor& editor,
                    bool just_opened);
    void draw_matches(RuleEditor& editor, bool take_first);

    Thumbnails thumbnails_;
    /// As they were when the list was opened.
    std::vector<std::string> installed_;
    std::string query_;
    std::vector<const NamedRule*> matches_;
    bool focus_field_ = false;
};

} // namespace tessera::ui

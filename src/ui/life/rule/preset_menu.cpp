#include "ui/life/rule/preset_menu.hpp"

#include "formats/rule_search.hpp"
#include "rules/presets.hpp"
#include "ui/life/grid/grid_view.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <utility>

namespace tessera::ui {

bool PresetMenu::preset_row(const Preset& preset, bool selected, const Palette& palette) {
    const bool clicked =
        hit_area(preset.name, {ImGui::GetContentRegionAvail().x, px(56)}, FocusKind::row);
    const Box box = last_item();
    expose(preset.name, box, selected ? "on" : "off");
    if (selected) {
        prefer_focus();
    }
    if (selected || ImGui::IsItemHovered()) {
        fill_box(box, selected ? faded(colour.accent, 0.18F) : colour.control_hovered, px(6));
    }
    if (ImGui::IsItemVisible()) {
        const Box picture = Box::at(box.min + ImVec2{px(4), px(4)}, {px(88), px(48)});
        fill_box(picture, to_ink(palette.background));
        thumbnails_.draw({.source = &preset}, picture);
        draw_text({picture.max.x + px(10), box.centre().y - ImGui::GetFontSize() / 2},
                  selected ? colour.accent : colour.text,
                  shortened_to(std::string{preset.name}, box.max.x - picture.max.x - px(14)));
    }
    return clicked;
}

void PresetMenu::draw(const Rule& present_rule, const Palette& palette, RuleEditor& editor) {
    const Preset* const present = find_preset(present_rule);
    std::string name = "Choose a preset";
    if (present != nullptr) {
        name = fmt::format("Preset: {}", present->name);
    } else if (!editor.name().empty()) {
        name = fmt::format("Known as {}", editor.name());
    }
    const bool clicked =
        button(name, {.tip = "Choose a well-known rule", .width = fill, .name = "Presets"});
    Box box = last_item();
    const float width = box.width();
    draw_icon(icons::down, box.cut_right(px(26)).centre(), px(14), colour.muted);
    const Popover popover{"Presets", clicked, width};
    if (!popover) {
        return;
    }
    thumbnails_.update(palette);
    if (clicked) {
        installed_ = installed_rule_names();
        query_.clear();
        focus_field_ = true;
    }
    bool open = true;
    start_typing(focus_field_, open);
    const TextEdit edit =
        text_field("Search rules", query_, fmt::format("Search {} names", named_rules().size()));
    note_typing(edit);
    if (edit.changed) {
        matches_ = search_rule_names(query_);
    }
    const float room = ImGui::GetIO().DisplaySize.y - ImGui::GetCursorScreenPos().y - px(36);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
    ImGui::BeginChild(query_.empty() ? "list" : "matches", {0, std::clamp(room, px(60), px(720))});
    query_.empty() ? draw_lists(present_rule, palette, editor, clicked)
                   : draw_matches(editor, edit.entered);
    ImGui::EndChild();
    ImGui::PopStyleVar();
    if (!open) {
        ImGui::CloseCurrentPopup();
    }
}

void PresetMenu::draw_matches(RuleEditor& editor, bool take_first) {
    if (matches_.empty()) {
        note("No rule has a name like that.");
    }
    for (const NamedRule* named : matches_) {
        if (menu_row(named->name, named->rule) || (take_first && named == matches_.front())) {
            editor.try_out(parse_rule(named->rule).rule);
            ImGui::CloseCurrentPopup();
        }
    }
}

void PresetMenu::draw_lists(const Rule& present_rule, const Palette& palette, RuleEditor& editor,
                            bool just_opened) {
    const Preset* const present = find_preset(present_rule);
    if (!installed_.empty()) {
        heading("My rules");
    }
    ImGui::PushID("installed");
    for (const std::string& file : installed_) {
        if (list_row(file, present == nullptr && file == to_string(present_rule))) {
            editor.try_installed(file);
            ImGui::CloseCurrentPopup();
        }
    }
    ImGui::PopID();
    std::string_view family;
    for (const Preset& preset : presets()) {
        if (std::exchange(family, preset.family) != preset.family) {
            heading(family);
        }
        if (preset_row(preset, &preset == present, palette)) {
            editor.try_out(parse_rule(preset.rule).rule);
            ImGui::CloseCurrentPopup();
        }
        if (just_opened && &preset == present) {
            ImGui::SetScrollHereY();
        }
        tooltip(preset.description);
    }
}

} // namespace tessera::ui

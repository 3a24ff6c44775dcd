#include "ui/life/rule/preset_menu.hpp"

#include "formats/rule_search.hpp"
#include "rules/presets.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <utility>

namespace tessera::ui {

std::optional<Rule> PresetMenu::draw(const Rule& present_rule) {
    const Preset* const present = find_preset(present_rule);
    const std::string name =
        present != nullptr ? fmt::format("Preset: {}", present->name) : "Choose a preset";
    const bool clicked =
        button(name, {.tip = "Choose a well-known rule", .width = fill, .name = "Presets"});
    Box box = last_item();
    const float width = box.width();
    draw_icon(*ImGui::GetWindowDrawList(), Icon::down, box.cut_right(px(26)).centre(), px(14),
              colour::muted);
    const Popover popover{"Presets", clicked, width};
    if (!popover) {
        return std::nullopt;
    }
    const Preset* chosen = nullptr;
    const float room = ImGui::GetIO().DisplaySize.y - box.max.y - px(48);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
    ImGui::BeginChild("list", {0, std::clamp(room, px(60), px(720))});
    if (clicked) {
        installed_ = installed_rule_names();
    }
    const std::string* chosen_file = nullptr;
    if (!installed_.empty()) {
        heading("My rules");
    }
    ImGui::PushID("installed");
    for (const std::string& file : installed_) {
        chosen_file = list_row(file, present == nullptr && file == to_string(present_rule))
                          ? &file
                          : chosen_file;
    }
    ImGui::PopID();
    std::string_view family;
    for (const Preset& preset : presets()) {
        if (std::exchange(family, preset.family) != preset.family) {
            heading(family);
        }
        chosen = list_row(preset.name, &preset == present) ? &preset : chosen;
        if (clicked && &preset == present) {
            ImGui::SetScrollHereY();
        }
        tooltip(preset.description);
    }
    ImGui::EndChild();
    ImGui::PopStyleVar();
    if (chosen == nullptr && chosen_file == nullptr) {
        return std::nullopt;
    }
    ImGui::CloseCurrentPopup();
    return (chosen != nullptr ? parse_rule(chosen->rule) : find_rule(*chosen_file)).rule;
}

} // namespace tessera::ui

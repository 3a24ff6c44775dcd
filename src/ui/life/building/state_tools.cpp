#include "ui/life/building/state_tools.hpp"

#include "render/state_colours.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"
#include "workspace/building/colouring.hpp"

#include <cmath>

namespace tessera::ui {

void StateTools::draw(const LifeContext& life) {
    Workspace& workspace = life.workspace;
    const float width = share_of_line(3);
    const auto command = [&](std::string_view label, Command asked, bool selected) {
        if (button(label, {.tip = name_of(asked),
                           .shortcut = keys_of(asked),
                           .width = width,
                           .selected = selected})) {
            life.requests.push_back(asked);
        }
        ImGui::SameLine();
    };
    command("Pick", Command::eyedropper, workspace.editor().tool() == Tool::eyedropper);
    command("Replace…", Command::replace_state, false);

    const State state = workspace.editor().state();
    const bool clicked = button("Colour…", {.tip = "Recolour this state", .width = width});
    if (clicked) {
        const StateColours shown{workspace.status().rule, *workspace.settings().style.palette};
        const ImVec4 present = ImGui::ColorConvertU32ToFloat4(to_ink(shown.of_state(state)));
        mixed_ = {present.x, present.y, present.z};
    }
    if (const Popover popover{"colour", clicked, px(220)}) {
        ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
        ImGui::ColorPicker3("##colour", mixed_.data(),
                            ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_DisplayHex |
                                ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_NoTooltip);
        expose("Colour picker", last_item());
        if (button("Use this colour", {.width = fill, .primary = true})) {
            const auto byte = [](float part) {
                return static_cast<std::uint8_t>(std::lround(part * 255));
            };
            set_state_colour(workspace, state, {byte(mixed_[0]), byte(mixed_[1]), byte(mixed_[2])});
            ImGui::CloseCurrentPopup();
        }
        if (button("Reset all states",
                   {.width = fill,
                    .enabled = workspace.settings().style.palette->by_state != nullptr})) {
            forget_state_colours(workspace);
            ImGui::CloseCurrentPopup();
        }
    }
}

} // namespace tessera::ui

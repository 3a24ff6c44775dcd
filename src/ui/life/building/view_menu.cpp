#include "ui/life/building/view_menu.hpp"

#include "ui/life/commands.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/panes.hpp"
#include "workspace/building/chores.hpp"

namespace tessera::ui {

void draw_view_menu(const LifeContext& life) {
    constexpr Icon bookmark{"P 6 3 18 3 18 21 12 16 6 21"};
    Workspace& workspace = life.workspace;
    const std::vector<NamedView>& views = workspace.document().views;
    if (views.empty()) {
        return;
    }
    const bool clicked = icon_button(bookmark, "Named views");
    if (const Popover popover{"views", clicked, px(280)}) {
        for (const NamedView& view : views) {
            ImGui::PushID(&view);
            const float width = ImGui::GetContentRegionAvail().x - px(34);
            if (button(shortened_to(view.name, width - px(16)),
                       {.width = width, .selected = view.pose == workspace.camera().goal()})) {
                workspace.navigator().steer_to(view.pose);
                ImGui::CloseCurrentPopup();
            }
            ImGui::SameLine(0, px(2));
            if (icon_button(icons::trash, "Forget this view")) {
                forget_view(workspace, view.name);
            }
            ImGui::PopID();
        }
        command_rows(life, {Command::keep_view, Command::next_view});
    }
    ImGui::SameLine(0, px(2));
}

} // namespace tessera::ui

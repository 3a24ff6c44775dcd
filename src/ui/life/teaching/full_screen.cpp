#include "ui/life/teaching/full_screen.hpp"

#include "rules/presets.hpp"
#include "rules/rule_text.hpp"
#include "support/counts.hpp"
#include "ui/life/grid/grid_card.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {
namespace {

void draw_projected_figure(std::string_view name, const std::string& value) {
    label(name, colour.muted);
    ImGui::SameLine();
    const float left = ImGui::GetCursorPosX();
    label(value);
    expose(name, last_item(), value);
    // Room goes by the number of digits, so that the card keeps still while they change.
    const float room = text_size("0").x * static_cast<float>(value.size());
    ImGui::SameLine(left + std::max(room, last_item().width()) + px(24));
}

void draw_projected_caption(Workspace& workspace, const Box& view) {
    const Status& status = workspace.status();
    const GridCard card{
        workspace, view, "caption", {view.centre().x, view.max.y - px(16)}, {0.5F, 1}};
    ImGui::SetCursorPosX(px(18));
    {
        const FontScope font{Font::title};
        draw_projected_figure("Generation", with_commas(status.generation));
        draw_projected_figure("Population", with_commas(fmt::to_string(status.population)));
        const Preset* preset = find_preset(status.rule);
        const std::string rule = shortened_to(to_window_string(status.rule), px(240));
        label("Rule", colour.muted);
        ImGui::SameLine();
        label(preset != nullptr && preset->name != rule ? fmt::format("{}, {}", preset->name, rule)
                                                        : rule);
    }
    ImGui::SameLine(0, px(28));
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(3));
    label(status.active() ? "Esc leaves full screen" : "Paused  ·  Esc leaves full screen",
          colour.accent);
    ImGui::SameLine();
    ImGui::Dummy({px(2), 0});
}

} // namespace

void FullScreen::draw(Workspace& workspace, const Box& view, bool active) {
    constexpr double resizing_seconds = 2;
    if (std::exchange(active_, active) != active) {
        switched_at_ = ImGui::GetTime();
    }
    const ImVec2 before = std::exchange(size_, view.size());
    if ((before.x != size_.x || before.y != size_.y) &&
        ImGui::GetTime() - switched_at_ < resizing_seconds) {
        workspace.navigator().fit();
    }
    if (active) {
        draw_projected_caption(workspace, view);
    }
}

} // namespace tessera::ui

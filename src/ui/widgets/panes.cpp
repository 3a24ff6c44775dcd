#include "ui/widgets/panes.hpp"

#include "gl/canvas.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tessera::ui {
namespace {

constexpr ImGuiWindowFlags fixed_window = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                          ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav;

/// A window that fits its contents takes their size in the next frame. Call this after the last of
/// them, so that there is one.
void redraw_if_contents_resized() {
    const ImGuiWindowTempData& layout = ImGui::GetCurrentWindow()->DC;
    const ImVec2 size = layout.CursorMaxPos - layout.CursorStartPos;
    for (const auto& [name, side] :
         {std::pair{"contents' width", size.x}, {"contents' height", size.y}}) {
        float& before = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID(name));
        if (std::abs(std::exchange(before, side) - side) >= 1) {
            redraw_after(0);
        }
    }
}

/// Whether Escape is meant for the current window, and not for a field or a popup inside it.
bool escape_pressed() {
    return input().key && input().key->key == GLFW_KEY_ESCAPE && !ImGui::GetIO().WantTextInput &&
           !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
}

} // namespace

Pane::Pane(const char* name, const Box& box, const PaneOptions& options) {
    ImGuiWindowFlags flags =
        fixed_window | ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing;
    if (!options.scrolls) {
        flags |= ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    }
    ImGui::SetNextWindowPos(box.min);
    ImGui::SetNextWindowSize({std::max(box.width(), 1.0F), std::max(box.height(), 1.0F)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, options.padding);
    ImGui::Begin(name, nullptr, flags | ImGuiWindowFlags_NoBackground);
    ImGui::PopStyleVar();
    if (options.background != 0) {
        const ImVec4 ink = ImGui::ColorConvertU32ToFloat4(options.background);
        const ImVec2 size = ImGui::GetWindowSize();
        const ImVec2 corner = ImGui::GetWindowPos();
        const float below = ImGui::GetIO().DisplaySize.y - corner.y - size.y;
        gl::Canvas::clear_window({ink.x, ink.y, ink.z, 1}, {{corner.x, below}, {size.x, size.y}});
    }
}

Pane::~Pane() {
    ImGui::End();
}

PaneOptions bar_options(const Box& box) {
    return {.padding = {px(10), std::floor((box.height() - ImGui::GetFrameHeight()) / 2)}};
}

Box cut_side_panel(Box& area, float width) {
    return phone_window() ? area.cut_bottom(std::floor(area.height() * 0.45F))
                          : area.cut_right(width);
}

Card::Card(const char* name, ImVec2 position, ImVec2 pivot, float width) {
    ImGui::SetNextWindowPos(position, ImGuiCond_Always, pivot);
    if (width > 0) {
        ImGui::SetNextWindowSize({width, 0});
    }
    ImGui::SetNextWindowSizeConstraints({}, {ImGui::GetIO().DisplaySize.x - px(16), FLT_MAX});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, colour.popup);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(10));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                        width > 0 ? ImVec2{px(14), px(11)} : ImVec2{px(6), px(6)});
    ImGui::Begin(name, nullptr,
                 fixed_window | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoScrollbar |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar(3);
    ImGui::PopStyleColor();
    // A card is measured in one frame and shown in the next.
    if (ImGui::IsWindowAppearing()) {
        redraw_after(0);
    }
}

Card::~Card() {
    redraw_if_contents_resized();
    ImGui::End();
}

Dialog::Dialog(const char* title, bool& open, float width) : open_{open} {
    if (open && !ImGui::IsPopupOpen(title)) {
        ImGui::OpenPopup(title);
        redraw_after(0);
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    width = std::min(width, screen.x - px(16));
    ImGui::SetNextWindowPos(screen * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, std::max(screen.y - px(24), 1.0F)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(12));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(20), px(16)});
    shown_ =
        ImGui::BeginPopupModal(title, nullptr, fixed_window | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar(3);
    if (!shown_) {
        return;
    }
    expose_value("dialog", title);
    {
        const FontScope font{Font::title};
        label(title);
    }
    ImGui::SameLine(width - px(19) - ImGui::GetFrameHeight());
    if (icon_button(icons::close, "Close", {.shortcut = "Esc"}) || escape_pressed()) {
        open = false;
    }
}

Dialog::~Dialog() {
    if (shown_) {
        if (!open_) {
            ImGui::CloseCurrentPopup();
            redraw_after(0);
        }
        redraw_if_contents_resized();
        ImGui::EndPopup();
    }
}

Popover::Popover(const char* name, bool clicked, float width) {
    if (clicked) {
        ImGui::OpenPopup(name);
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    width = std::min(width, screen.x - px(16));
    const Box opener = last_item();
    const bool upwards = opener.min.y > screen.y * 0.55F;
    ImGui::SetNextWindowPos({std::max(std::min(opener.min.x, screen.x - width - px(8)), 0.0F),
                             upwards ? opener.min.y - px(6) : opener.max.y + px(6)},
                            ImGuiCond_Always, {0, upwards ? 1.0F : 0});
    ImGui::SetNextWindowSizeConstraints(
        {width, 0}, {width, (upwards ? opener.min.y : screen.y - opener.max.y) - px(12)});
    shown_ = ImGui::BeginPopup(name, ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
    if (shown_ && escape_pressed()) {
        ImGui::CloseCurrentPopup();
    }
}

Popover::~Popover() {
    if (shown_) {
        redraw_if_contents_resized();
        ImGui::EndPopup();
    }
}

void label(std::string_view words, ImU32 ink) {
    const ImVec2 size = text_size(words);
    ImGui::Dummy({size.x, ImGui::GetFrameHeight()});
    draw_text(last_item().centre() - size * 0.5F, ink, words);
    expose("text", last_item(), words);
}

void divider() {
    ImGui::SameLine(0, 0);
    ImGui::Dummy({px(17), ImGui::GetFrameHeight()});
    fill_box(Box::around(last_item().centre(), {px(1), px(20)}), colour.control_hovered);
    ImGui::SameLine(0, 0);
}

} // namespace tessera::ui

#include "ui/widgets/theme.hpp"

#include <cmath>

namespace tessera::ui {
namespace {

/// Belongs to the current ImGui context, which is global too.
Theme installed_theme;

constexpr Colours dark_colours{.backdrop = rgb(0x0D1017),
                               .panel = rgb(0x161A23),
                               .popup = rgb(0x1C212D),
                               .control = rgb(0x262C3A),
                               .control_hovered = rgb(0x333B4D),
                               .line = rgb(0x272D3B),
                               .text = rgb(0xE8EBF2),
                               .muted = rgb(0x98A2B6),
                               .accent = rgb(0x4FD8C4),
                               .accent_hovered = rgb(0x7CE8D8),
                               .on_accent = rgb(0x06231F),
                               .problem = rgb(0xFF8A80)};

constexpr Colours light_colours{.backdrop = rgb(0xE9ECF2),
                                .panel = rgb(0xF8F9FC),
                                .popup = rgb(0xFFFFFF),
                                .control = rgb(0xE3E7EF),
                                .control_hovered = rgb(0xCFD5E1),
                                .line = rgb(0xDCE1EA),
                                .text = rgb(0x1A2030),
                                .muted = rgb(0x556076),
                                .accent = rgb(0x06705F),
                                .accent_hovered = rgb(0x0A8873),
                                .on_accent = rgb(0xFFFFFF),
                                .problem = rgb(0xB92B27)};

void install_metrics(ImGuiStyle& style) {
    style.WindowPadding = {px(14), px(12)};
    style.FramePadding = {px(10), px(installed_theme.touch ? 12 : 6)};
    style.ItemSpacing = {px(8), px(8)};
    style.ItemInnerSpacing = {px(6), px(6)};
    style.CellPadding = {px(6), px(3)};
    style.WindowMinSize = {1, 1};
    style.ScrollbarSize = px(10);
    style.GrabMinSize = px(14);
    style.WindowBorderSize = 0;
    style.ChildBorderSize = 0;
    style.PopupBorderSize = 1;
    style.WindowRounding = 0;
    style.FrameRounding = px(6);
    style.GrabRounding = px(6);
    style.ChildRounding = px(6);
    style.PopupRounding = px(8);
    style.ScrollbarRounding = px(5);
    style.DisabledAlpha = 0.35F;
}

void install_colours(ImGuiStyle& style) {
    const auto paint = [&](ImU32 value, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(value);
        }
    };
    paint(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
    paint(colour.text, {ImGuiCol_Text});
    paint(0, {compat::own_focus_ring});
    paint(colour.text, {compat::caret});
    paint(colour.muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    paint(colour.panel, {ImGuiCol_WindowBg});
    paint(colour.popup, {ImGuiCol_PopupBg});
    paint(colour.line, {ImGuiCol_Separator, ImGuiCol_TableBorderLight});
    paint(colour.control, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header});
    paint(colour.control_hovered,
          {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
           ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_Border,
           ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
    paint(colour.accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
                          ImGuiCol_PlotLines, ImGuiCol_PlotHistogram});
    paint(faded(colour.accent, 0.35F), {ImGuiCol_TextSelectedBg});
    paint(faded(rgb(0x000000), installed_theme.look == Look::dark ? 0.55F : 0.3F),
          {ImGuiCol_ModalWindowDimBg});
}

} // namespace

void install_theme(const Theme& theme) {
    installed_theme = theme;
    colour = theme.look == Look::dark ? dark_colours : light_colours;
    install_metrics(ImGui::GetStyle());
    install_colours(ImGui::GetStyle());
}

const Theme& theme() {
    return installed_theme;
}

float px(float units) {
    return std::round(units * installed_theme.scale);
}

bool narrow_window() {
    return ImGui::GetIO().DisplaySize.x < px(940);
}

bool phone_window() {
    return ImGui::GetIO().DisplaySize.x < px(700);
}

float bar_height(float units) {
    return px(installed_theme.touch ? units + 6 : units);
}

} // namespace tessera::ui

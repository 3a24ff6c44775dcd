#include "ui/widgets/theme.hpp"

#include "support/embedded.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

namespace tessera::embedded {
std::span<const EmbeddedFile> fonts();
} // namespace tessera::embedded

namespace tessera::ui {
namespace {

/// Belongs to the current ImGui context, which is global too.
struct Typefaces {
    float scale = 1;
    std::array<ImFont*, 4> by_role{};
    /// By height in pixels. Large text is shrunk a little from the next of these.
    std::map<float, ImFont*> large;
} typefaces;

/// Latin, Greek, Cyrillic, punctuation, arrows and a few mathematical signs.
constexpr std::array<ImWchar, 13> prose_glyphs{
    0x20, 0x17F, 0x370, 0x45F, 0x2010, 0x2027, 0x2190, 0x2195, 0x2212, 0x2265, 0xFFFD, 0xFFFD, 0};
constexpr std::array<ImWchar, 3> ascii_glyphs{0x20, 0x7E, 0};

ImFont* add_font(std::string_view file, float height, const ImWchar* glyphs) {
    const std::string_view data = embedded_contents(embedded::fonts(), file);
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = height < 24 ? 2 : 1;
    // ImGui only reads the data, but its signature does not say so.
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
        const_cast<char*>(data.data()), static_cast<int>(data.size()), height, &config, glyphs);
}

void install_fonts() {
    typefaces.by_role = {add_font("regular.font", px(17), prose_glyphs.data()),
                         add_font("regular.font", px(15), prose_glyphs.data()),
                         add_font("bold.font", px(17), prose_glyphs.data()),
                         add_font("bold.font", px(22), prose_glyphs.data())};
    for (const float height : {14.0F, 19.0F, 26.0F, 36.0F, 50.0F, 72.0F, 104.0F, 150.0F}) {
        typefaces.large[height] = add_font("bold.font", height, ascii_glyphs.data());
    }
}

void install_metrics(ImGuiStyle& style) {
    style.WindowPadding = {px(14), px(12)};
    style.FramePadding = {px(10), px(6)};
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
    paint(colour::text, {ImGuiCol_Text});
    paint(colour::muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    paint(colour::panel, {ImGuiCol_WindowBg});
    paint(colour::popup, {ImGuiCol_PopupBg});
    paint(colour::line, {ImGuiCol_Separator, ImGuiCol_TableBorderLight});
    paint(colour::control, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header});
    paint(colour::control_hovered,
          {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
           ImGuiCol_ButtonActive, ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_Border,
           ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
    paint(colour::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
                           ImGuiCol_PlotLines, ImGuiCol_PlotHistogram});
    paint(faded(colour::accent, 0.35F), {ImGuiCol_TextSelectedBg});
    paint(faded(rgb(0x000000), 0.55F), {ImGuiCol_ModalWindowDimBg});
}

} // namespace

void install_theme(float scale) {
    typefaces = {.scale = scale};
    install_fonts();
    install_metrics(ImGui::GetStyle());
    install_colours(ImGui::GetStyle());
}

float px(float units) {
    return std::round(units * typefaces.scale);
}

FontScope::FontScope(Font font) {
    compat::push_font(typefaces.by_role.at(static_cast<std::size_t>(font)));
}

FontScope::~FontScope() {
    ImGui::PopFont();
}

ImVec2 text_size(std::string_view text) {
    return text.empty() ? ImVec2{0, ImGui::GetFontSize()}
                        : ImGui::CalcTextSize(&text.front(), &text.back() + 1);
}

void draw_text(ImDrawList& list, ImVec2 corner, ImU32 colour, std::string_view text) {
    if (!text.empty()) {
        list.AddText(corner, colour, &text.front(), &text.back() + 1);
    }
}

void draw_large_text(ImDrawList& list, const Box& box, float height, ImU32 colour,
                     std::string_view text) {
    if (text.empty() || height < 1 || box.width() < 1) {
        return;
    }
    const auto font_for = [](float wanted) {
        const auto next = typefaces.large.lower_bound(wanted);
        return next != typefaces.large.end() ? next->second : typefaces.large.rbegin()->second;
    };
    const auto measure = [&](float wanted) {
        return font_for(wanted)->CalcTextSizeA(wanted, FLT_MAX, 0, &text.front(), &text.back() + 1);
    };
    height *= std::min(1.0F, box.width() / measure(height).x);
    list.AddText(font_for(height), height, box.centre() - measure(height) * 0.5F, colour,
                 &text.front(), &text.back() + 1);
}

} // namespace tessera::ui

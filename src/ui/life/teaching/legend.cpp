#include "ui/life/teaching/legend.hpp"

#include "render/notes/cell_notes.hpp"
#include "ui/life/teaching/count_overlay.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"
#include "workspace/guide/legend.hpp"

namespace tessera::ui {
namespace {

/// One cell, as it looks on the grid.
void draw_sample(const LegendEntry& entry, const Box& box, Colour ground) {
    using enum LegendEntry::Shape;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    fill_box(box, to_ink(ground), px(4));
    outline_box(box, colour.control_hovered, px(4));
    if (entry.shape == trail) {
        list.AddCircleFilled(box.centre(), px(4), to_ink(entry.colour), 16);
    } else if (entry.shape == count) {
        draw_large_text(box, px(15), to_ink(entry.colour), "2");
    } else {
        fill_box(box.shrunk(px(2)), to_ink(entry.colour), px(3));
    }
    if (entry.shape == birth_mark || entry.shape == death_mark) {
        draw_change_mark(list, box.centre(), px(4), entry.shape == death_mark, true);
    }
}

} // namespace

void draw_legend(Workspace& workspace) {
    const Rule& rule = workspace.status().rule;
    const CellStyle style = workspace.settings().shown_style();
    const Colour ground = StateColours{rule, *style.palette}.palette.background;
    const FontScope font{Font::small};
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(14), px(4)});
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    bool first = true;
    for (const LegendEntry& entry :
         legend_of(rule, style, workspace.settings().forecasts, CountOverlay::shown(workspace))) {
        const ImVec2 size{px(24) + text_size(entry.meaning).x, px(18)};
        if (!std::exchange(first, false) && last_item().max.x + px(14) + size.x <= right) {
            ImGui::SameLine();
        }
        ImGui::Dummy(size);
        const Box box = last_item();
        draw_sample(entry, Box::at(box.min, {px(18), px(18)}), ground);
        draw_text({box.min.x + px(24), box.centre().y - ImGui::GetFontSize() / 2}, colour.muted,
                  entry.meaning);
        expose("legend", box, entry.meaning);
    }
    if (workspace.settings().neighbour_counts && counts_neighbours(rule) &&
        !CountOverlay::shown(workspace)) {
        const std::string_view advice = CountOverlay::obstacle(workspace);
        if (last_item().max.x + px(14) + text_size(advice).x <= right) {
            ImGui::SameLine();
        }
        note(advice);
    }
    ImGui::PopStyleVar();
    ImGui::Dummy({});
}

void draw_change_mark(ImDrawList& list, ImVec2 centre, float radius, bool alive, bool rimmed) {
    if (!alive) {
        list.AddCircleFilled(centre, radius, to_ink(birth_mark_colour), radius > px(3) ? 16 : 8);
        return;
    }
    // ImGui moves lines by half a pixel.
    const ImVec2 middle = centre - ImVec2{0.5F, 0.5F};
    const auto draw_cross = [&](float arm, ImU32 ink, float width) {
        for (const ImVec2 diagonal : {ImVec2{arm, arm}, ImVec2{arm, -arm}}) {
            list.AddLine(middle - diagonal, middle + diagonal, ink, width);
        }
    };
    const float width = std::max(0.6F * radius, 1.0F);
    if (rimmed && radius >= 2) {
        draw_cross(radius + 0.25F * width, rgb(0xFFFFFF), 1.8F * width);
    }
    draw_cross(radius, to_ink(death_mark_colour), width);
}

} // namespace tessera::ui

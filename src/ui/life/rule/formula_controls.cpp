#include "ui/life/rule/formula_controls.hpp"

#include "rules/formulas/wolfram.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/format.h>

namespace tessera::ui {
namespace {

/// A tall button for the caller to draw on, the nth of rows of `across`.
bool formula_tile(int index, int across, std::string_view name, bool selected) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(3), px(3)});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, px(9)});
    if (index % across > 0) {
        ImGui::SameLine();
    }
    const bool clicked = button(
        "", {.width = share_of_line(across - index % across), .selected = selected, .name = name});
    ImGui::PopStyleVar(2);
    return clicked;
}

/// An arrowhead on each side that has a particle, pointing in or out.
void draw_particles(ImVec2 middle, unsigned particles, bool leaving, ImU32 ink) {
    for (unsigned side = 0; side < partition_sides.size(); ++side) {
        const ImVec2 out{px(static_cast<float>(partition_sides[side].x)),
                         px(static_cast<float>(partition_sides[side].y))};
        const ImVec2 base = middle + out * (leaving ? 5.0F : 11.0F);
        const ImVec2 across = ImVec2{-out.y, out.x} * (leaving ? 4.0F : -4.0F);
        ImGui::GetWindowDrawList()->AddTriangleFilled(
            base - across, middle + out * (leaving ? 11.0F : 4.0F), base + across,
            (particles >> side) % 2 == 1 ? ink : faded(colour.muted, 0.16F));
    }
}

} // namespace

bool wolfram_tiles(int& number) {
    const int before = number;
    heading("Below these three cells comes");
    for (int above = 7; above >= 0; --above) {
        const bool on = (number >> above) % 2 == 1;
        if (formula_tile(7 - above, 4, fmt::format("Below {:03b}", above), on)) {
            number ^= 1 << above;
        }
        const auto draw_cell = [](ImVec2 place, bool alive, ImU32 ink) {
            fill_box(Box::around(last_item().centre() + place * px(11), {px(9), px(9)}),
                     alive ? ink : faded(colour.muted, 0.2F));
        };
        for (int bit = 0; bit < 3; ++bit) {
            draw_cell({static_cast<float>(1 - bit), -0.5F}, (above >> bit) % 2 == 1, colour.text);
        }
        draw_cell({0, 0.5F}, on, colour.accent);
    }
    ImGui::Dummy({0, px(2)});
    slider("Number", number, 0, last_wolfram_number);
    return number != before;
}

bool PartitionTiles::draw(PartitionTable& table) {
    heading("What arrives, and what leaves");
    for (State arrivals = 1; arrivals <= all_particles; ++arrivals) {
        if (formula_tile(arrivals - 1, 4, fmt::format("Arrivals {}", int{arrivals}),
                         arrivals == chosen_)) {
            chosen_ = arrivals;
        }
        const ImVec2 apart{px(14), 0};
        draw_particles(last_item().centre() - apart, arrivals, false, colour.text);
        draw_particles(last_item().centre() + apart, table[arrivals], true, colour.accent);
    }
    ImGui::Dummy({0, px(2)});
    note("After the chosen arrivals, particles leave to the");
    const State before = table[chosen_];
    for (unsigned side = 0; side < partition_sides.size(); ++side) {
        if (side > 0) {
            ImGui::SameLine();
        }
        if (button(partition_side_names[side], {.width = share_of_line(4 - static_cast<int>(side)),
                                                .selected = (before >> side) % 2 == 1})) {
            table[chosen_] = static_cast<State>(before ^ 1U << side);
        }
    }
    return table[chosen_] != before;
}

} // namespace tessera::ui

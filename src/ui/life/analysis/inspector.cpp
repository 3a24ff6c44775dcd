#include "ui/life/analysis/inspector.hpp"

#include "engines/cpu/cpu_engine.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {
namespace {

// The marks differ in shape as well as colour, so that every eye and every theme tells them apart.
constexpr ImU32 birth_ink = rgb(0x2FC46A);
constexpr ImU32 death_ink = rgb(0xE5383B);
constexpr ImU32 neighbour_ink = rgb(0xFF9F1C);

bool close_enough_for_marks(const Camera& camera) {
    return camera.pose().zoom >= px(6);
}

void mark_birth(ImDrawList& list, ImVec2 centre, float cell) {
    list.AddCircleFilled(centre, cell * 0.24F, birth_ink, cell > px(16) ? 16 : 8);
}

void mark_death(ImDrawList& list, ImVec2 centre, float cell) {
    const float arm = cell * 0.24F;
    // ImGui moves lines by half a pixel.
    const ImVec2 middle = centre - ImVec2{0.5F, 0.5F};
    for (const ImVec2 diagonal : {ImVec2{arm, arm}, ImVec2{arm, -arm}}) {
        list.AddLine(middle - diagonal, middle + diagonal, death_ink, std::max(cell / 7, 1.0F));
    }
}

void draw_legend_entry(std::string_view words, void (*mark)(ImDrawList&, ImVec2, float)) {
    ImGui::Dummy({px(14), ImGui::GetFontSize()});
    mark(*ImGui::GetWindowDrawList(), last_item().centre(), px(18));
    ImGui::SameLine(0, px(4));
    note(words);
}

/// Tints the neighbourhood, and its live cells strongly. Across a joined edge they show on the
/// side where the rule sees them.
void draw_neighbours(const GridView& view, Point cell, const CellExplanation& explanation) {
    constexpr std::size_t most_runs = 20'000;
    if (explanation.neighbours.size() > most_runs) {
        return;
    }
    for (const Run& run : explanation.neighbours) {
        view.fill(Rect{run.start.x, run.start.y, run.length, 1}.translated(cell),
                  faded(neighbour_ink, run.state == 1 ? 0.9F : 0.2F));
    }
}

/// A card beside the pointer that clicks pass through.
void draw_verdict_card(const GridView& view, const CellExplanation& explanation, float clearance) {
    const float width = px(236);
    const ImVec2 pointer = ImGui::GetMousePos();
    const bool to_the_left = pointer.x + clearance + width > view.box.max.x;
    const float top = std::clamp(pointer.y - px(20), view.box.min.y,
                                 std::max(view.box.min.y, view.box.max.y - px(120)));
    const float left = to_the_left ? pointer.x - clearance - width : pointer.x + clearance;
    ImGui::SetNextWindowPos({std::max(left, view.box.min.x), top});
    ImGui::SetNextWindowSize({width, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(10));
    ImGui::BeginTooltip();
    text(explanation.outcome, Font::bold);
    expose("outcome", last_item(), explanation.outcome);
    note(explanation.reason);
    expose("reason", last_item(), explanation.reason);
    if (explanation.line > 0) {
        note(fmt::format("{} shows it in the table.", keys_of(Command::edit_table)));
    }
    if (ImGui::IsWindowAppearing()) {
        redraw_after(0);
    }
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
}

} // namespace

void Inspector::draw_controls() {
    toggle("Explain the cell I point at", explains);
    tooltip("Shows its neighbours, and what the rule makes of them", keys_of(Command::explain));
    toggle("Mark what changes next", forecasts);
    tooltip("Shows which cells the next step adds and takes away", keys_of(Command::forecast));
    if (forecasts && close_enough_for_marks(workspace_.camera())) {
        draw_legend_entry("will be born", mark_birth);
        ImGui::SameLine(0, px(16));
        draw_legend_entry("will die", mark_death);
    } else if (forecasts) {
        note("Zoom in to see the marks.");
    }
}

void Inspector::draw_overlay(const GridView& view) {
    if (explains && view.hovered && !workspace_.editor().dragging()) {
        draw_explanation(view, *view.hovered);
    }
    if (forecasts && close_enough_for_marks(view.camera)) {
        draw_forecast(view);
    }
}

void Inspector::draw_forecast(const GridView& view) {
    if (!scratch_) {
        scratch_ = cpu::make_cpu_engine();
    }
    // Whole squares, so that a small move of the camera needs no new answer.
    const Rect region = view.camera.visible_cells().aligned(16);
    const Forecast* const next =
        forecast_.ask(workspace_, region, [region, scratch = scratch_](World& world) {
            return forecast(world.engine(), region, *scratch);
        });
    if (!forecast_.current(workspace_.status())) {
        return;
    }
    const auto& [births, deaths] = *next;
    const auto zoom = static_cast<float>(view.camera.pose().zoom);
    births.for_each_cell(
        [&](Point cell, State) { mark_birth(view.list, view.middle_of(cell), zoom); });
    deaths.for_each_cell(
        [&](Point cell, State) { mark_death(view.list, view.middle_of(cell), zoom); });
    expose_value("forecast", fmt::format("+{} -{}", births.population(), deaths.population()));
}

void Inspector::draw_explanation(const GridView& view, Point cell) {
    const auto* const answer = explanation_.ask(workspace_, cell, [cell](World& world) {
        // The grid may have shrunk since the pointer was seen on the cell.
        const bool exists = world.engine().grid().area().contains(cell);
        return std::pair{cell, exists ? explain_cell(world.engine(), cell) : CellExplanation{}};
    });
    if (answer != nullptr) {
        const auto& [judged, explanation] = *answer;
        draw_neighbours(view, judged, explanation);
        const double reach = (workspace_.status().rule.range() + 1) * view.camera.pose().zoom;
        draw_verdict_card(view, explanation, std::min(static_cast<float>(reach) + px(16), px(200)));
    }
}

} // namespace tessera::ui

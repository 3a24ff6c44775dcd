#include "ui/life/analysis/inspector.hpp"

#include "engines/cpu/cpu_engine.hpp"
#include "render/notes/cell_notes.hpp"
#include "ui/life/teaching/count_overlay.hpp"
#include "ui/life/teaching/legend.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {
namespace {

constexpr ImU32 neighbour_ink = rgb(0xFF9F1C);

bool close_enough_for_marks(const Camera& camera) {
    return camera.pose().zoom >= px(6);
}

/// Tints the neighbourhood, and picks out its live cells: where there is room, by a frame that
/// leaves them their colour. Across a joined edge they show on the side where the rule sees them.
void draw_neighbours(const GridView& view, Point cell, const CellExplanation& explanation) {
    constexpr std::size_t most_runs = 20'000;
    if (explanation.neighbours.size() > most_runs) {
        return;
    }
    const bool framed =
        view.camera.lattice() == square_lattice && view.camera.pose().zoom >= px(10);
    for (const Run& run : explanation.neighbours) {
        const Rect cells = Rect{run.start.x, run.start.y, run.length, 1}.translated(cell);
        if (run.state == 1 && framed) {
            view.border(cells, neighbour_ink, px(2));
        } else {
            view.fill(cells, faded(neighbour_ink, run.state == 1 ? 0.9F : 0.2F));
        }
    }
}

} // namespace

void Inspector::draw_controls() {
    Settings& settings = workspace_.settings();
    toggle("Explain the cell I point at", settings.explains);
    tooltip("Shows its neighbours, and what the rule makes of them", keys_of(Command::explain));
    toggle("Mark what changes next", settings.forecasts);
    tooltip("Shows which cells the next step adds and takes away", keys_of(Command::forecast));
    if (settings.forecasts) {
        close_enough_for_marks(workspace_.camera()) ? draw_legend(workspace_)
                                                    : note("Zoom in to see the marks.");
    }
}

void Inspector::draw_strip(Box& area) {
    if (!workspace_.settings().explains) {
        return;
    }
    const Pane pane{"explanation",
                    area.cut_bottom(px(area.width() < px(600) ? 70 : 54)),
                    {.padding = {px(12), px(6)}}};
    const auto& [outcome, reason] = verdict_;
    ImGui::SetCursorPosY(px(6));
    text(outcome.empty() ? "Point at a cell to see why it lives or dies" : outcome, Font::bold,
         outcome.empty() ? colour.muted : colour.text);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - px(6));
    if (outcome.empty()) {
        draw_legend(workspace_);
        return;
    }
    expose("outcome", last_item(), outcome);
    text(reason, area.width() < px(900) ? Font::small : Font::body);
    expose("reason", last_item(), reason);
}

void Inspector::draw_overlay(const GridView& view) {
    const auto shown = std::exchange(verdict_, {});
    if (workspace_.settings().explains && view.hovered && !workspace_.editor().dragging()) {
        draw_explanation(view, *view.hovered);
    }
    if (verdict_ != shown) {
        redraw_after(0);
    }
    if (workspace_.settings().forecasts && close_enough_for_marks(view.camera)) {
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
    const bool beside_counts = CountOverlay::shown(workspace_);
    const MarkPlace mark = mark_place(beside_counts);
    const glm::vec2 offset{mark.offset};
    for (const bool alive : {false, true}) {
        (alive ? deaths : births).for_each_cell([&](Point cell, State) {
            draw_change_mark(view.list, view.middle_of(cell) + ImVec2{offset.x, offset.y} * zoom,
                             static_cast<float>(mark.radius) * zoom, alive, beside_counts);
        });
    }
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
        verdict_ = {explanation.outcome, explanation.reason};
        if (explanation.line > 0) {
            verdict_.second +=
                fmt::format(" {} shows it in the table.", keys_of(Command::edit_table));
        }
    }
}

} // namespace tessera::ui

#include "ui/life/grid/grid_pane.hpp"

#include "ui/shell/frame.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"

#include <array>
#include <cmath>

namespace tessera::ui {
namespace {

glm::dvec2 as_vector(ImVec2 pixels) {
    return {pixels.x, pixels.y};
}

/// The sides of the selection that a drag from under the pointer would move.
Point sides_under_pointer(const Editor& editor, const GridView& view) {
    if (editor.tool() != Tool::select || editor.shifted) {
        return {};
    }
    const Place pointer = view.camera.to_place(as_vector(ImGui::GetMousePos() - view.box.min));
    return sides_at(editor.selection(), pointer, view.camera.pose().zoom * 100 / px(100));
}

/// Words on a plate beside the pointer.
void draw_pointer_note(const GridView& view, const std::string& words) {
    const FontScope font{Font::small};
    const ImVec2 size = text_size(words) + ImVec2{px(14), px(8)};
    const ImVec2 wanted = ImGui::GetMousePos() + ImVec2{px(16), px(16)};
    const Box plate =
        Box::at({std::max(std::min(wanted.x, view.box.max.x - size.x), view.box.min.x),
                 std::max(std::min(wanted.y, view.box.max.y - size.y), view.box.min.y)},
                size);
    fill_box(plate, colour.popup, px(6));
    draw_text(plate.min + ImVec2{px(7), px(4)}, colour.text, words);
    expose("pointer note", plate, words);
}

ImGuiMouseCursor cursor_for(const Editor& editor, Point hovered, Point sides) {
    if (sides.x != 0 && sides.y != 0) {
        return sides.x == sides.y ? ImGuiMouseCursor_ResizeNWSE : ImGuiMouseCursor_ResizeNESW;
    }
    if (sides != Point{}) {
        return sides.x != 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS;
    }
    const bool moves = editor.tool() == Tool::pan ||
                       (editor.tool() == Tool::select && editor.selection().contains(hovered));
    return moves ? ImGuiMouseCursor_ResizeAll : ImGuiMouseCursor_Arrow;
}

} // namespace

std::optional<Point> GridPane::draw(const Box& box,
                                    std::span<const std::unique_ptr<Section>> sections) {
    const Pane pane{"grid", box, {.background = 0, .padding = {}}};
    GridView view{workspace_.camera(), box, *ImGui::GetWindowDrawList()};
    labels_.work(view);
    ImGui::InvisibleButton("cells", {std::max(box.width(), 1.0F), std::max(box.height(), 1.0F)},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    const Focus focus = take_focus("grid", FocusKind::canvas);
    const bool pointed_at = (ImGui::IsItemHovered() || drag_) && ImGui::IsMousePosValid();

    workspace_.editor().shifted = ImGui::GetIO().KeyShift;
    // The pointer acts on the cells as they were last shown, before the camera moves on.
    if (drag_) {
        continue_drag(view);
    } else if (pointed_at) {
        begin_drag(view);
    }
    if (pointed_at) {
        zoom_with_wheel(box);
    }
    for (const auto& [centre, shift, factor] : input().pinches) {
        if (box.contains(centre) && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
            workspace_.navigator().pan(as_vector(shift));
            workspace_.navigator().zoom(as_vector(centre - box.min), factor);
            workspace_.camera().arrive();
        }
    }
    move_camera(box);
    if (focus.held) {
        work_cursor(view, focus);
    } else if (const Point cell = pointed_at ? view.cell_at(ImGui::GetMousePos()) : Point{};
               pointed_at && workspace_.status().grid.area().contains(cell)) {
        view.hovered = cell;
        ImGui::SetMouseCursor(
            cursor_for(workspace_.editor(), cell, sides_under_pointer(workspace_.editor(), view)));
        workspace_.editor().point_at(cell);
    } else if (!view.camera.visible_cells().contains(workspace_.editor().pointer())) {
        workspace_.editor().point_at(view.camera.pose().centre.cell);
    }

    if (const OverviewTexture* picture = workspace_.navigator().look()) {
        draw_cells(box, *picture);
    }
    for (const auto& section : sections) {
        section->draw_overlay(view);
    }
    draw_marks(view);
    labels_.draw(view);

    expose("grid", box);
    // The cell (0, 0), from which a script can work out where any other is.
    expose("origin", {view.to_screen({}), view.to_screen({Point{1, 1}})},
           gliding_ ? "moving" : "still");
    return pointer_ = view.hovered;
}

void GridPane::work_cursor(GridView& view, const Focus& focus) {
    Camera& camera = workspace_.camera();
    const Point cell = camera.goal().centre.cell + Point{static_cast<Coordinate>(focus.step.x),
                                                         static_cast<Coordinate>(focus.step.y)};
    const Rect cursor{cell.x, cell.y, 1, 1};
    if (cell != camera.goal().centre.cell) {
        workspace_.navigator().steer_to({centre_of(cursor), camera.goal().zoom});
        redraw_after(0);
    }
    view.border(cursor, to_ink(workspace_.settings().style.palette->newborn), px(3));
    if (!workspace_.status().grid.area().contains(cell)) {
        return;
    }
    view.hovered = cell;
    Editor& editor = workspace_.editor();
    editor.point_at(cell);
    // A line, a rectangle or a selection takes one press at each end.
    editor.drag(std::array{cell});
    if (focus.pressed && editor.dragging()) {
        editor.release();
    } else if (focus.pressed) {
        editor.press(cell);
        if (editor.tool() != Tool::line && editor.tool() != Tool::rectangle &&
            editor.tool() != Tool::select) {
            editor.release();
        }
    }
}

void GridPane::move_camera(const Box& box) {
    // After a rest, the time since the last frame says nothing about how long this one lasts.
    const double seconds = gliding_ ? ImGui::GetIO().DeltaTime : 1.0 / 60;
    gliding_ = workspace_.navigator().move_camera(as_vector(box.size()), px(100) / 100, seconds);
    if (gliding_) {
        redraw_after(0);
    }
}

void GridPane::zoom_with_wheel(const Box& box) {
    constexpr double zoom_per_notch = 1.3;
    const ImGuiIO& io = ImGui::GetIO();
    if (io.MouseWheel != 0) {
        workspace_.navigator().zoom(as_vector(io.MousePos - box.min),
                                    std::pow(zoom_per_notch, io.MouseWheel));
    }
    if (io.MouseWheelH != 0) {
        workspace_.navigator().pan({io.MouseWheelH * px(40), 0});
    }
}

void GridPane::begin_drag(const GridView& view) {
    Editor& editor = workspace_.editor();
    for (const ImGuiMouseButton button :
         {ImGuiMouseButton_Left, ImGuiMouseButton_Right, ImGuiMouseButton_Middle}) {
        if (!ImGui::IsMouseClicked(button) || (!edits && button != ImGuiMouseButton_Middle)) {
            continue;
        }
        const bool secondary = button == ImGuiMouseButton_Right;
        const bool panning = button == ImGuiMouseButton_Middle || editor.tool() == Tool::pan ||
                             (secondary && editor.tool() == Tool::select);
        drag_ = {button, panning, ImGui::GetMousePos()};
        if (const Point sides = sides_under_pointer(editor, view); !panning && sides != Point{}) {
            editor.press_sides(view.cell_at(drag_->position), sides);
        } else if (!panning) {
            editor.press(view.cell_at(drag_->position), secondary);
        }
    }
}

void GridPane::continue_drag(const GridView& view) {
    std::vector<Point> cells;
    for (const ImVec2 position : input().trail) {
        if (drag_->panning) {
            workspace_.navigator().pan(as_vector(position - drag_->position));
        }
        drag_->position = position;
        cells.push_back(view.cell_at(position));
    }
    if (const Tool tool = workspace_.editor().tool();
        !drag_->panning &&
        (tool == Tool::select || tool == Tool::line || tool == Tool::rectangle) &&
        workspace_.navigator().scroll_towards(as_vector(drag_->position - view.box.min),
                                              ImGui::GetIO().DeltaTime)) {
        cells.push_back(view.cell_at(drag_->position));
        redraw_after(0);
    }
    workspace_.editor().drag(cells);
    if (!ImGui::IsMouseDown(drag_->button)) {
        workspace_.settings().novice &= drag_->panning;
        workspace_.editor().release();
        drag_.reset();
    }
}

void GridPane::draw_cells(const Box& box, const OverviewTexture& picture) {
    const Camera& camera = workspace_.camera();
    const float bottom = ImGui::GetIO().DisplaySize.y - box.max.y;
    const Status& status = workspace_.status();
    Placement placement = placement_of(camera, status.grid, {box.min.x, bottom});
    placement.hurried = status.running && status.pace.speed > 3;
    renderer_.draw(picture, workspace_.settings().shown_style(), placement);
}

void GridPane::draw_marks(const GridView& view) const {
    const Editor& editor = workspace_.editor();
    const Palette palette =
        StateColours{workspace_.status().rule, *workspace_.settings().style.palette}.palette;
    const ImU32 ink = to_ink(palette.newborn);
    view.fill(editor.selection(), faded(ink, 0.1F));
    view.outline(editor.selection(), ink);

    if (!view.hovered && !editor.dragging() && !editor.placing()) {
        return;
    }
    if (const auto preview = editor.preview(editor.pointer())) {
        const Rect box = preview->clipping->box.translated(preview->offset);
        if (editor.tool() == Tool::stamp && editor.paste_mode == PasteMode::replace) {
            view.fill(box, faded(to_ink(palette.background), 0.85F));
        }
        // A pen that only hovers must not make an empty cell look alive.
        const float hovering = workspace_.settings().explains ? 0 : 0.18F;
        const float resting = editor.uses_pen() && !preview->erases ? hovering : 0.5F;
        view.fill(
            preview->clipping->cells, preview->offset,
            faded(preview->erases ? colour.problem : ink, editor.dragging() ? 0.8F : resting));
        // A firm line would blur a small stamp's shape.
        view.outline(box, faded(ink, std::max(box.width, box.height) > 8 ? 0.5F : 0.15F));
    }
    if (const std::string size = editor.shape_size(); !size.empty()) {
        draw_pointer_note(view, size);
    } else if (editor.tool() == Tool::eyedropper) {
        draw_pointer_note(view, "Click to paint with this cell's state");
    }
}

} // namespace tessera::ui

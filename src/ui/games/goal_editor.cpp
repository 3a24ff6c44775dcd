#include "ui/games/goal_editor.hpp"

#include "ui/games/slide_board.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <utility>

namespace tessera::ui {

void GoalEditor::draw(const BoardLayout& layout) {
    ImGui::SetCursorScreenPos(layout.frame().min);
    const bool released = ImGui::InvisibleButton("goal", layout.frame().size());
    if (ImGui::IsItemActivated() || released) {
        const games::Cell cell = layout.cell_at(ImGui::GetMousePos());
        const bool ends_drag = held_ && held_ != cell;
        if (!released || ends_drag) {
            choose(cell);
        }
    }
    // The pointer is taken by the area above, so only the keyboard reaches these.
    for (games::Cell cell = 0; cell < goal_.area(); ++cell) {
        ImGui::SetCursorScreenPos(layout.tile(cell).min);
        if (hit_area(fmt::format("goal cell {}", cell), layout.tile(cell).size(), FocusKind::row)) {
            choose(cell);
        }
    }
    draw_goal(layout, goal_);
    if (held_) {
        outline_tile(layout.tile(*held_), colour.text, px(5));
    }
}

void GoalEditor::choose(games::Cell cell) {
    if (held_) {
        std::swap(goal_[cell], goal_[*held_]);
        held_.reset();
    } else {
        held_ = cell;
    }
}

} // namespace tessera::ui

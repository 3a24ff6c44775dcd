#include "ui/games/goal_editor.hpp"

#include "ui/games/slide_board.hpp"
#include "ui/widgets/theme.hpp"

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
    draw_goal(layout, goal_);
    if (held_) {
        outline_tile(layout.tile(*held_), colour::text, px(5));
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

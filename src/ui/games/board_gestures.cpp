#include "ui/games/board_gestures.hpp"

#include "ui/widgets/focus.hpp"
#include "ui/widgets/theme.hpp"

#include <cmath>

namespace tessera::ui {

std::optional<BoardGestures::ClickOrSwipe> BoardGestures::read(const BoardLayout& layout) {
    ImGui::SetCursorScreenPos(layout.frame().min);
    const bool released = ImGui::InvisibleButton("board", layout.frame().size());
    take_focus("board", FocusKind::surface);
    if (ImGui::IsItemActivated()) {
        pressed_at_ = ImGui::GetMousePos();
    }
    if (!pressed_at_ || !(ImGui::IsItemActive() || ImGui::IsItemDeactivated()) ||
        !ImGui::IsMousePosValid()) {
        return std::nullopt;
    }
    ClickOrSwipe gesture{layout.cell_at(*pressed_at_)};
    const ImVec2 way = ImGui::GetMousePos() - *pressed_at_;
    // Far enough that an unsteady click stays a click.
    if (std::hypot(way.x, way.y) > std::min(layout.pitch() * 0.4F, px(36))) {
        gesture.swipe = std::ranges::max(games::directions, {}, [&](games::Direction direction) {
            return unit_step(direction).x * way.x + unit_step(direction).y * way.y;
        });
    } else if (!released) {
        return std::nullopt;
    }
    pressed_at_.reset();
    return gesture;
}

} // namespace tessera::ui

#pragma once

#include "ui/widgets/imgui_compat.hpp"

#include <optional>

struct ImGuiWindow;

namespace tessera::ui {

/// Moves the contents of a pane, a card or a list along with a finger.
class FingerScroll {
public:
    /// Empty if nothing under the pointer has more to show that way.
    [[nodiscard]] static std::optional<FingerScroll> begin(ImVec2 finger, bool upright);
    void follow(ImVec2 finger) const;

private:
    FingerScroll(ImGuiWindow& window, ImVec2 finger, bool upright);

    ImGuiWindow* window_;
    /// The place in the contents that stays under the finger.
    ImVec2 held_;
    bool upright_;
};

} // namespace tessera::ui

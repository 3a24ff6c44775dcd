#include "ui/shell/finger_scroll.hpp"

#include <imgui_internal.h>

namespace tessera::ui {

FingerScroll::FingerScroll(ImGuiWindow& window, ImVec2 finger, bool upright)
    : window_{&window}, held_{window.Scroll + finger}, upright_{upright} {}

std::optional<FingerScroll> FingerScroll::begin(ImVec2 finger, bool upright) {
    ImGuiWindow* window = ImGui::GetCurrentContext()->HoveredWindow;
    while (window != nullptr) {
        const float hidden = upright ? window->ScrollMax.y : window->ScrollMax.x;
        if (hidden > 0 && (window->Flags & ImGuiWindowFlags_NoScrollWithMouse) == 0) {
            return FingerScroll{*window, finger, upright};
        }
        window = window != window->RootWindow ? window->ParentWindow : nullptr;
    }
    return std::nullopt;
}

void FingerScroll::follow(ImVec2 finger) const {
    const ImVec2 scroll = held_ - finger;
    upright_ ? ImGui::SetScrollY(window_, scroll.y) : ImGui::SetScrollX(window_, scroll.x);
}

} // namespace tessera::ui

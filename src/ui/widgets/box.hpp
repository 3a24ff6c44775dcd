#pragma once

#include "ui/widgets/imgui_compat.hpp"

namespace tessera::ui {

/// A rectangle of the window, in pixels from its top-left corner.
struct Box {
    ImVec2 min;
    ImVec2 max;

    [[nodiscard]] static Box at(ImVec2 corner, ImVec2 size) { return {corner, corner + size}; }
    [[nodiscard]] static Box around(ImVec2 centre, ImVec2 size) {
        return at(centre - size * 0.5F, size);
    }

    [[nodiscard]] ImVec2 size() const { return max - min; }
    [[nodiscard]] float width() const { return max.x - min.x; }
    [[nodiscard]] float height() const { return max.y - min.y; }
    [[nodiscard]] ImVec2 centre() const { return (min + max) * 0.5F; }
    [[nodiscard]] Box shrunk(float margin) const {
        return {min + ImVec2{margin, margin}, max - ImVec2{margin, margin}};
    }
    [[nodiscard]] bool contains(ImVec2 point) const {
        return point.x >= min.x && point.x < max.x && point.y >= min.y && point.y < max.y;
    }

    /// Each of these removes a strip from this box, and returns the strip.
    Box cut_top(float height) {
        min.y += height;
        return {{min.x, min.y - height}, {max.x, min.y}};
    }
    Box cut_bottom(float height) {
        max.y -= height;
        return {{min.x, max.y}, {max.x, max.y + height}};
    }
    Box cut_right(float width) {
        max.x -= width;
        return {{max.x, min.y}, {max.x + width, max.y}};
    }
};

/// Where the widget that was drawn last is.
[[nodiscard]] inline Box last_item() {
    return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
}

/// These, like all that draws here, do so in the current ImGui window.
inline void fill_box(const Box& box, ImU32 ink, float rounding = 0) {
    ImGui::GetWindowDrawList()->AddRectFilled(box.min, box.max, ink, rounding);
}
inline void outline_box(const Box& box, ImU32 ink, float rounding = 0, float width = 1) {
    ImGui::GetWindowDrawList()->AddRect(box.min, box.max, ink, rounding, 0, width);
}

} // namespace tessera::ui

#include "ui/widgets/menus.hpp"

#include "ui/shell/frame.hpp"
#include "ui/widgets/widget_map.hpp"

#include <utility>

namespace tessera::ui {

bool menu_row(std::string_view label, std::string_view remark, bool selected) {
    const bool clicked = hit_area(
        label, {ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()}, FocusKind::row);
    const Box box = last_item();
    if (selected || ImGui::IsItemHovered()) {
        fill_box(box, selected ? faded(colour.accent, 0.18F) : colour.control_hovered,
                 ImGui::GetStyle().FrameRounding);
    }
    float room = box.width() - px(16);
    if (!remark.empty()) {
        const FontScope font{Font::small};
        const std::string words = shortened_to(std::string{remark}, room / 2);
        const ImVec2 size = text_size(words);
        draw_text({box.max.x - px(8) - size.x, box.centre().y - size.y / 2}, colour.muted, words);
        room -= size.x + px(12);
    }
    draw_text({box.min.x + px(8), box.centre().y - ImGui::GetFontSize() / 2},
              selected ? colour.accent : colour.text, shortened_to(std::string{label}, room));
    expose(label, box, selected ? "on" : "off");
    return clicked;
}

std::string shortened_to(std::string words, float width) {
    if (text_size(words).x <= width) {
        return words;
    }
    while (!words.empty() && text_size(words + "…").x > width) {
        const auto continues_a_character = [](char byte) { return (byte & 0xC0) == 0x80; };
        while (words.size() > 1 && continues_a_character(words.back())) {
            words.pop_back();
        }
        words.pop_back();
    }
    return words + "…";
}

void start_typing(bool& wanted, bool& open) {
    open &= !input().key || input().key->key != GLFW_KEY_ESCAPE ||
            ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
    // A dialog's first frame is only for measuring, and cannot take the keyboard.
    if (!ImGui::IsWindowAppearing() && std::exchange(wanted, false)) {
        start_typing();
        redraw_after(0);
    }
}

void note_typing(const TextEdit& edit) {
    prefer_focus();
    expose_value("typing", edit.active ? "yes" : "no");
}

} // namespace tessera::ui

#include "ui/life/patterns/gallery.hpp"

#include "ui/life/stamp_button.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {

void Gallery::draw() {
    thumbnails_.update(*workspace_.settings().style.palette);
    // The scroll bar lies in the pane's margin, so that the cards line up with what is above them.
    const ImVec2 card{share_of_line(2), px(116)};
    ImGui::BeginChild("gallery", {ImGui::GetContentRegionAvail().x + px(12), 0});
    if (std::exchange(to_top_, false)) {
        ImGui::SetScrollY(0);
    }
    for (const PatternBrowser::Branch& branch : browser_.branches()) {
        if (!browser_.shows_folder()) {
            heading(branch.group);
        } else if (!branch.group.empty()) {
            draw_folder(branch);
        }
        for (int column = 0; const GalleryItem* item : branch.items) {
            if (column++ % 2 == 1) {
                ImGui::SameLine();
            }
            ImGui::IsRectVisible(card) ? draw_card(*item, card) : ImGui::Dummy(card);
            if (item == browser_.current() && std::exchange(to_current_, false)) {
                ImGui::SetScrollHereY();
            }
        }
    }
    ImGui::EndChild();
    if (const std::optional<std::string> group = std::exchange(toggled_, std::nullopt)) {
        browser_.toggle(*group);
    }
}

void Gallery::draw_folder(const PatternBrowser::Branch& branch) {
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + px(16) * static_cast<float>(branch.depth));
    ImGui::PushID(&branch);
    if (list_row(std::filesystem::path{branch.group}.filename().string(), false,
                 branch.open ? icons::down : icons::right)) {
        toggled_ = branch.group;
    }
    ImGui::PopID();
    const FontScope font{Font::small};
    const std::string count = with_commas(branch.count);
    draw_text(last_item().cut_right(px(56)).centre() - text_size(count) * 0.5F, colour.muted,
              count);
}

void Gallery::draw_card(const GalleryItem& item, ImVec2 size) {
    ImGui::PushID(&item);
    const bool clicked = hit_area(item.name, size, FocusKind::row);
    ImGui::PopID();
    const Box card = last_item();
    const bool hovered = ImGui::IsItemHovered();
    Box picture = card;
    const Box caption = picture.cut_bottom(px(28));
    const Box stamp_button = Box::at({card.max.x - px(33), card.min.y + px(5)}, {px(28), px(28)});
    const bool stamping = hovered && stamp_button.contains(ImGui::GetMousePos());

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 plate = hovered ? colour.control_hovered : colour.control;
    fill_box(card, plate, px(8));
    list.AddRectFilled(picture.min + ImVec2{px(1), px(1)}, picture.max - ImVec2{px(1), 0},
                       to_ink(workspace_.settings().style.palette->background), px(7),
                       ImDrawFlags_RoundCornersTop);
    thumbnails_.draw(item, picture.shrunk(px(3)));
    const FontScope font{Font::small};
    const std::string name = shortened_to(item.name, caption.width() - px(10));
    draw_text(caption.centre() - text_size(name) * 0.5F, colour.text, name);
    if (&item == browser_.current()) {
        outline_box(card.shrunk(1), colour.accent, px(8), px(2));
    }
    if (hovered) {
        draw_stamp_button(stamp_button, stamping);
    }
    expose(item.name, card);
    expose("Stamp " + item.name, stamp_button);
    tooltip(stamping ? stamp_tip : item.story);
    if (clicked && stamping) {
        workspace_.importer().stamp([item] { return item.pattern(); }, item.name);
    } else if (clicked) {
        browser_.open(item);
    }
}

} // namespace tessera::ui

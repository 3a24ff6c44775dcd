#include "ui/life/patterns/gallery.hpp"

#include "ui/life/stamp_button.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {

void Gallery::draw(std::span<const GalleryItem* const> items) {
    thumbnails_.update(*workspace_.settings().style.palette);
    // The scroll bar lies in the pane's margin, so that the cards line up with what is above them.
    const ImVec2 card{share_of_line(2), px(116)};
    ImGui::BeginChild("gallery", {ImGui::GetContentRegionAvail().x + px(12), 0});
    if (std::exchange(to_top_, false)) {
        ImGui::SetScrollY(0);
    }
    std::string_view group;
    int column = 0;
    for (const GalleryItem* item : items) {
        if (item->group != std::exchange(group, item->group)) {
            heading(group);
            column = 0;
        }
        if (column++ % 2 == 1) {
            ImGui::SameLine();
        }
        ImGui::IsRectVisible(card) ? draw_card(*item, card) : ImGui::Dummy(card);
    }
    ImGui::EndChild();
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
    if (hovered) {
        draw_stamp_button(stamp_button, stamping);
    }
    expose(item.name, card);
    expose("Stamp " + item.name, stamp_button);
    tooltip(stamping ? stamp_tip : item.story);
    if (clicked && stamping) {
        workspace_.importer().stamp([item] { return item.pattern(); }, item.name);
    } else if (clicked) {
        open(item);
    }
}

void Gallery::open(const GalleryItem& item) {
    if (const auto* file = std::get_if<std::filesystem::path>(&item.source)) {
        workspace_.importer().open(*file, Arrival::browsed);
    } else {
        workspace_.start({item.pattern()});
        workspace_.set_running(true);
    }
}

} // namespace tessera::ui

#include "ui/life/bars/document_tabs.hpp"

#include "ui/shell/command_table.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <cmath>

namespace tessera::ui {
namespace {

/// Documents of one title are numbered from the second on, in the order of their tabs.
std::string distinct_title(const DocumentList& list, const Document& document) {
    const std::string title = document.title();
    const auto earlier = std::ranges::count(
        list.open.begin(), std::ranges::find(list.open, document.id, &Document::id), title,
        &Document::title);
    return earlier == 0 ? title : fmt::format("{} {}", title, earlier + 1);
}

void draw_document_tab(Workspace& workspace, const Document& document, ImVec2 size) {
    const bool shown = document.id == workspace.document().id;
    const std::string name = marked_title(document);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Box box = Box::at(ImGui::GetCursorScreenPos(), size);
    const bool hovered = ImGui::IsWindowHovered() && box.contains(ImGui::GetMousePos());
    if (shown || hovered) {
        list.AddRectFilled(box.min, box.max, shown ? colour.control : colour.popup, px(7),
                           ImDrawFlags_RoundCornersTop);
    }
    if (shown) {
        list.AddRectFilled({box.min.x, box.max.y - px(2)}, box.max, colour.accent);
    }

    ImGui::PushID(static_cast<int>(document.id));
    if (hit_area(document.title(), size - ImVec2{px(28), 0}, FocusKind::row)) {
        workspace.show(document.id);
    }
    const Box caption = last_item();
    const std::string title =
        shortened_to(distinct_title(workspace.documents(), document), caption.width() - px(12));
    draw_text({caption.min.x + px(12), caption.centre().y - text_size(title).y / 2},
              shown ? colour.text : colour.muted, title);

    expose("Document " + name, caption, shown ? "on" : "off");
    tooltip(document.file().empty() ? document.title() : document.file().string());

    ImGui::SameLine(0, 0);
    const bool closed = ImGui::InvisibleButton("close", {px(28), size.y});
    if (document.changed() && !hovered) {
        list.AddCircleFilled(last_item().centre(), px(4), shown ? colour.text : colour.muted, 16);
    } else if (shown || hovered) {
        draw_icon(icons::close, last_item().centre(), px(14),
                  ImGui::IsItemHovered() ? colour.text : colour.muted);
    }
    expose("Close " + name, last_item());
    tooltip("Close", keys_of(Command::close_document));
    if (closed || (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Middle))) {
        close_document(workspace, document);
    }
    ImGui::PopID();
    ImGui::SameLine(0, 0);
}

void draw_document_list(Workspace& workspace) {
    const bool clicked = icon_button(icons::down, "All documents");
    if (const Popover popover{"documents", clicked, px(300)}) {
        for (const Document& document : workspace.documents().open) {
            ImGui::PushID(static_cast<int>(document.id));
            if (menu_row(distinct_title(workspace.documents(), document),
                         document.changed() ? "changed" : "",
                         document.id == workspace.document().id)) {
                workspace.show(document.id);
                ImGui::CloseCurrentPopup();
            }
            ImGui::PopID();
        }
    }
}

} // namespace

std::string marked_title(const Document& document) {
    return document.title() + (document.changed() ? " *" : "");
}

void close_document(Workspace& workspace, const Document& document) {
    workspace.close(document.id);
    if (document.changed()) {
        workspace.notices().inform(fmt::format("Closed {}. {} brings it back.", document.title(),
                                               keys_of(Command::reopen_document)));
    }
}

void draw_document_tabs(Workspace& workspace, const Box& box) {
    const FontScope font{Font::small};
    const Pane pane{"documents", box, {.background = colour.backdrop, .padding = {px(8), px(4)}}};
    const DocumentList& list = workspace.documents();
    const std::ptrdiff_t count = std::ssize(list.open);
    const float room = box.width() - px(52);
    const auto fitting = std::clamp<std::ptrdiff_t>(std::lround(room / px(130)), 1, count);
    const float width = std::min(px(200), std::floor(room / static_cast<float>(fitting)));
    // Whole pages keep the tabs still while the user clicks among those in sight.
    const std::ptrdiff_t page = (list.current() - list.open.begin()) / fitting;
    for (const Document& document : std::span{list.open}.subspan(
             static_cast<std::size_t>(std::min(page * fitting, count - fitting)),
             static_cast<std::size_t>(fitting))) {
        draw_document_tab(workspace, document, {width, box.height() - px(4)});
    }
    if (fitting < count) {
        draw_document_list(workspace);
    }
}

} // namespace tessera::ui

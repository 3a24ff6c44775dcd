#include "ui/life/building/finder_card.hpp"

#include "ui/life/grid/grid_card.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {
namespace {

void mark_copies(const Copies& copies, const GridView& view) {
    constexpr ImU32 found_ink = rgb(0xFF9F1C);
    constexpr int most_marks = 20'000;
    const Rect visible = view.camera.visible_cells();
    const bool close = view.camera.pose().zoom >= px(3);
    int marks = 0;
    for (std::size_t copy = 0; copy < copies.size() && marks < most_marks; ++copy) {
        if (const Rect box = copies.box(copy); !visible.intersected(box).empty()) {
            close ? view.outline(box.expanded(1), found_ink)
                  : view.fill(box.expanded(1), found_ink);
            ++marks;
        }
    }
}

void draw_uses(const Editor& editor, Finder& finder) {
    const int steps = icon_button(icons::left, "Previous copy") ? -1 : 0;
    ImGui::SameLine(0, px(2));
    if (const bool next = icon_button(icons::right, "Next copy"); next || steps != 0) {
        finder.visit(next ? 1 : steps);
    }
    divider();
    const bool has_stamp = editor.tool() == Tool::stamp;
    if (button("Replace", {.icon = icons::stamp,
                           .tip = has_stamp ? "Put the stamp in the place of each"
                                            : "Take up a stamp first: paste one, or choose one "
                                              "among the Patterns",
                           .enabled = has_stamp,
                           .quiet = true,
                           .name = "Replace all"})) {
        finder.replace_by(editor.stamp_cells());
    }
    ImGui::SameLine(0, px(2));
    if (icon_button(icons::trash, "Remove them all")) {
        finder.replace_by({});
    }
    ImGui::SameLine(0, px(2));
}

} // namespace

void draw_found_copies(Workspace& workspace, Finder& finder, const GridView& view) {
    finder.update();
    const Copies* const copies = finder.copies();
    if (copies == nullptr && !finder.progress()) {
        return;
    }
    const std::size_t count = copies != nullptr ? copies->size() : 0;
    std::string words = fmt::format("{} {}", with_commas(static_cast<std::int64_t>(count)),
                                    count == 1 ? "copy" : "copies");
    if (copies != nullptr) {
        mark_copies(*copies, view);
    } else {
        words = fmt::format("Finding… {:.0f}%", 100 * *finder.progress());
        redraw_after(0.05);
    }
    const ImVec2 corner{view.box.min.x + px(12), view.box.max.y - px(12)};
    const GridCard card{workspace, view.box, "copies", corner, {0, 1}};
    ImGui::SetCursorPosX(px(14));
    label(words);
    expose_value("found", words);
    if (count == 0 && copies != nullptr) {
        tooltip("A copy has no other live cell touching it. Select the whole object.");
    }
    ImGui::SameLine(0, px(8));
    if (count > 0) {
        draw_uses(workspace.editor(), finder);
    }
    if (icon_button(icons::close, "Stop finding")) {
        finder.cancel();
    }
}

} // namespace tessera::ui

#include "ui/life/building/table_pane.hpp"

#include "analysis/cell_explanation.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {

void TablePane::open() {
    editor_.update();
    open_ = seeks_pointed_line_ = true;
    if (editor_.text.empty()) {
        editor_.begin_new();
    }
}

void TablePane::draw(Box& area) {
    editor_.update();
    if (editor_.busy()) {
        redraw_after(0.05);
    }
    if (!open_) {
        return;
    }
    const Box box = area.cut_right(std::floor(std::min(px(450), area.width() * 0.55F)));
    const Pane pane{"table", box};
    fill_box({{box.max.x - px(1), box.min.y}, box.max}, colour.line);
    draw_title();
    draw_lines(ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeight() - px(68));
    draw_buttons();
}

void TablePane::draw_title() {
    const FontScope font{Font::bold};
    const float right = ImGui::GetContentRegionAvail().x - px(16);
    label("Rule table");
    ImGui::SameLine(right);
    open_ = !icon_button(icons::close, "Close the table");
}

int TablePane::pointed_line() {
    const Point cell = workspace_.editor().pointer();
    const auto* const answer = pointed_.ask(workspace_, cell, [cell](World& world) {
        Engine& engine = world.engine();
        const bool decided = engine.rule().table && engine.grid().area().contains(cell);
        return std::pair{cell, decided ? explain_cell(engine, cell).line : 0};
    });
    if (answer == nullptr || editor_.changed()) {
        return 0;
    }
    if (answer->first == cell && std::exchange(seeks_pointed_line_, false)) {
        sought_line_ = answer->second;
    }
    return answer->second;
}

void TablePane::draw_lines(float height) {
    const FontScope font{Font::small};
    const float gutter = px(30);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + gutter);
    text_area("Table text", editor_.text, height);
    const Box field = last_item();
    // Ctrl+Enter ends the typing in a field of several lines.
    if (ImGui::IsItemDeactivated() && ImGui::GetIO().KeyCtrl) {
        editor_.apply();
        drop_focus();
    }
    const int marked = editor_.fault() ? editor_.fault()->line : pointed_line();
    const ImU32 ink = editor_.fault() ? colour.problem : colour.accent;
    expose_value("marked line", std::to_string(marked));

    // The field scrolls in a child window of its own name.
    const float line_height = ImGui::GetFontSize();
    ImGui::BeginChild("##Table text");
    const float top = field.min.y + ImGui::GetStyle().FramePadding.y - ImGui::GetScrollY();
    const auto top_of = [&](int line) { return top + static_cast<float>(line - 1) * line_height; };
    if (const int line = std::exchange(sought_line_, 0); line > 0) {
        ImGui::SetScrollY(top_of(line) - top - height / 2);
        redraw_after(0);
    }
    if (marked > 0) {
        fill_box(Box::at({field.min.x, top_of(marked)}, {field.width(), line_height}),
                 faded(ink, 0.22F));
    }
    ImGui::EndChild();

    ImGui::PushClipRect({field.min.x - 2 * gutter, field.min.y}, field.max, true);
    const auto lines = std::ranges::count(editor_.text, '\n') + 1;
    for (int line = std::max(static_cast<int>((field.min.y - top) / line_height), 1);
         line <= lines && top_of(line) < field.max.y; ++line) {
        const std::string number = std::to_string(line);
        draw_text({field.min.x - px(6) - text_size(number).x, top_of(line)},
                  line == marked ? ink : colour.muted, number);
    }
    ImGui::PopClipRect();
}

void TablePane::draw_buttons() {
    const std::optional<TableEditor::Fault>& fault = editor_.fault();
    const bool changed = editor_.changed();
    const float width = share_of_line(3);
    if (button("Apply", {.tip = "Run under this table. Undo brings the last one back.",
                         .shortcut = "Ctrl+Enter",
                         .width = width,
                         .enabled = changed,
                         .primary = changed})) {
        editor_.apply();
        sought_line_ = fault ? fault->line : 0;
    }
    ImGui::SameLine();
    if (button("Revert", {.tip = "Drop what is not applied", .width = width, .enabled = changed})) {
        editor_.revert();
    }
    ImGui::SameLine();
    if (button("Install", {.tip = "Keep it among your rules, for other documents too",
                           .width = width,
                           .enabled = !editor_.text.empty() && !fault})) {
        editor_.install();
    }
    if (fault) {
        error_text(fmt::format("Line {}: {}", fault->line, fault->cause));
    } else if (changed) {
        note("This text is not applied yet.");
    } else if (editor_.text.empty()) {
        note("This rule has no table. Type one here, or press Ctrl+T for one to begin with.");
    } else if (editor_.differs_from_installed()) {
        note("This is the table that runs. The installed one of its name differs.");
    } else {
        note("The line that decides the cell under the pointer is marked. Ctrl+T scrolls to it.");
    }
}

} // namespace tessera::ui

#include "ui/life/stamp_button.hpp"

#include "analysis/without_marks.hpp"
#include "rules/rule_text.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {

void draw_stamp_button(const Box& box, bool hovered) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(box.min, box.max, hovered ? colour::accent : colour::control_hovered, px(6));
    draw_icon(list, Icon::stamp, box.centre(), px(18), hovered ? colour::on_accent : colour::text);
}

void take_as_stamp(Workspace& workspace, const Pattern& pattern, std::string_view name) {
    if (pattern.cells.empty()) {
        throw InputError{"{} has no live cells to stamp", name};
    }
    if (!workspace.adopt_rule(pattern.rule) &&
        without_marks(workspace.status().rule) != pattern.rule) {
        workspace.notices().inform(fmt::format(
            "{} is meant for the rule {}. Click its picture to open it under that rule.", name,
            to_string(pattern.rule)));
    }
    workspace.editor().stamp(pattern.cells);
}

} // namespace tessera::ui

#include "ui/life/grid/cards.hpp"

#include "ui/life/commands.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {
namespace {

/// An icon button that the next one follows closely.
bool card_button(Icon icon, std::string_view name, std::string_view shortcut) {
    const bool clicked = icon_button(icon, name, {.shortcut = shortcut});
    ImGui::SameLine(0, px(2));
    return clicked;
}

void draw_turns(Editor& editor) {
    if (card_button(Icon::rotate, "Rotate", keys_of(Command::rotate))) {
        editor.turn(Turn::clockwise);
    }
    if (card_button(Icon::flip_horizontal, "Flip left to right",
                    keys_of(Command::flip_left_right))) {
        editor.turn(Turn::left_right);
    }
    if (card_button(Icon::flip_vertical, "Flip top to bottom", keys_of(Command::flip_up_down))) {
        editor.turn(Turn::up_down);
    }
}

void draw_card_title(std::string_view words) {
    ImGui::SetCursorPosX(px(14));
    label(words, colour::muted);
}

void draw_stamp_controls(Editor& editor) {
    struct Mode {
        PasteMode mode;
        std::string_view name;
        std::string_view tip;
    };
    constexpr auto modes = std::to_array<Mode>({
        {PasteMode::add, "Add", "Add the live cells to what is there"},
        {PasteMode::replace, "Replace", "Replace everything in the box"},
        {PasteMode::toggle, "Toggle",
         "Add cells where it is empty, and remove them where it is not"},
        {PasteMode::erase, "Erase", "Remove the cells under the live ones"},
    });
    draw_card_title("Click to place");
    divider();
    draw_turns(editor);
    divider();
    for (const auto& [mode, name, tip] : modes) {
        if (button(name, {.tip = tip, .selected = editor.paste_mode == mode, .quiet = true})) {
            editor.paste_mode = mode;
        }
        ImGui::SameLine(0, px(2));
    }
    divider();
    if (card_button(Icon::close, "Put the stamp away", keys_of(Command::cancel))) {
        editor.cancel();
    }
}

void draw_selection_controls(const LifeContext& life) {
    Editor& editor = life.workspace.editor();
    const Rect selection = editor.selection();
    draw_card_title(
        fmt::format("{} × {}", with_commas(selection.width), with_commas(selection.height)));
    expose_value("selection", fmt::format("{}x{} at {}, {}", selection.width, selection.height,
                                          selection.x, selection.y));
    divider();
    if (card_button(Icon::cut, "Cut", keys_of(Command::cut))) {
        cut_to_clipboard(life);
    }
    if (card_button(Icon::copy, "Copy", keys_of(Command::copy))) {
        copy_to_clipboard(life);
    }
    if (card_button(Icon::stamp, "Use as a stamp", "")) {
        editor.stamp_selection();
    }
    divider();
    draw_turns(editor);
    divider();
    if (card_button(Icon::dice, "Fill the selection at random", keys_of(Command::random_fill))) {
        roll_dice(life.workspace);
    }
    if (card_button(Icon::trash, "Clear the selection", keys_of(Command::clear_selection))) {
        editor.clear_selection();
    }
    divider();
    if (card_button(Icon::close, "Deselect", keys_of(Command::cancel))) {
        editor.select({});
    }
}

} // namespace

void draw_tool_card(const LifeContext& life, const Box& view) {
    Editor& editor = life.workspace.editor();
    bool& novice = life.workspace.settings().novice;
    const ImVec2 top{view.centre().x, view.min.y + px(12)};
    if (editor.tool() == Tool::stamp) {
        const Card card{"stamp", top, {0.5F, 0}};
        draw_stamp_controls(editor);
    } else if (!editor.selection().empty()) {
        const Card card{"selection", top, {0.5F, 0}};
        draw_selection_controls(life);
    } else if (novice) {
        const Card card{"hint", top, {0.5F, 0}};
        ImGui::SetCursorPosX(px(14));
        label("Drag to paint cells. Right-drag erases, and the wheel zooms.");
        ImGui::SameLine();
        novice = !icon_button(Icon::close, "Hide this hint");
    }
}

void draw_zoom_card(Workspace& workspace, const Box& view) {
    const Card card{"zoom", view.max - ImVec2{px(12), px(12)}, {1, 1}};
    if (card_button(Icon::minus, "Zoom out", keys_of(Command::zoom_out))) {
        zoom_by(workspace, -1);
    }
    if (card_button(Icon::plus, "Zoom in", keys_of(Command::zoom_in))) {
        zoom_by(workspace, 1);
    }
    if (icon_button(Icon::fit, "Fit",
                    {.tip = "Fit the pattern in the view", .shortcut = keys_of(Command::fit)})) {
        workspace.fit();
    }
}

} // namespace tessera::ui

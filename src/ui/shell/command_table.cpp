#include "ui/shell/command_table.hpp"

#include "support/scanner.hpp"
#include "ui/shell/keyboard_layout.hpp"

#include <algorithm>
#include <array>

namespace tessera::ui {
namespace {

enum class Held { once, repeats };

/// Stands for the four keys in those places, whatever is printed on them.
constexpr std::string_view wasd_cluster = "WASD";

struct CommandRow {
    Command command;
    CommandScope scope;
    std::string_view keys;
    /// Empty if it shares the line of the command before.
    std::string_view help;
    Held held = Held::once;
    /// Other keys that do the same, with spaces between.
    std::string_view also;

    [[nodiscard]] bool works_in(CommandScope tab) const {
        return scope == tab || scope >= CommandScope::tabs;
    }
};

constexpr auto command_table = std::to_array<CommandRow>({
    {Command::run, CommandScope::life, "Enter", "Run or pause"},
    {Command::step, CommandScope::life, "Space", "Step forwards, back", Held::repeats},
    {Command::step_back, CommandScope::life, "Backspace", "", Held::repeats},
    {Command::leap, CommandScope::life, "N", "Step many generations", Held::repeats},
    {Command::faster, CommandScope::life, "+", "Faster, slower", Held::repeats},
    {Command::slower, CommandScope::life, "-", "", Held::repeats},
    {Command::reset, CommandScope::life, "Ctrl+R", "Back to the start"},
    {Command::brush, CommandScope::life, "B", "Brush, eraser, line, rectangle"},
    {Command::eraser, CommandScope::life, "E", ""},
    {Command::line, CommandScope::life, "L", ""},
    {Command::rectangle, CommandScope::life, "O", ""},
    {Command::stamp, CommandScope::life, "T", "Stamp, select, move the view"},
    {Command::select, CommandScope::life, "S", ""},
    {Command::pan, CommandScope::life, "H", ""},
    {Command::smaller_pen, CommandScope::life, ",", "Smaller, larger brush", Held::repeats},
    {Command::larger_pen, CommandScope::life, ".", "", Held::repeats},
    {Command::rotate, CommandScope::life, "R", "Rotate the stamp or selection"},
    {Command::rotate_back, CommandScope::life, "Shift+R", ""},
    {Command::flip_left_right, CommandScope::life, "X", "Flip the stamp or selection"},
    {Command::flip_up_down, CommandScope::life, "Y", ""},
    {Command::move_selection, CommandScope::life, "Shift+arrows", "Move the selection",
     Held::repeats},
    {Command::select_all, CommandScope::life, "Ctrl+A", "Select all, clear the selection"},
    {Command::clear_selection, CommandScope::life, "Delete", ""},
    {Command::random_fill, CommandScope::life, "D", "Fill at random"},
    {Command::cancel, CommandScope::life, "Esc", "Put away, deselect"},
    {Command::new_game, CommandScope::games, "N", "Start afresh"},
    {Command::move_tiles, CommandScope::games, "Arrows", "Slide the tiles", Held::repeats,
     wasd_cluster},
    {Command::undo, CommandScope::tabs, "Ctrl+Z", "Undo, redo", Held::repeats},
    {Command::redo, CommandScope::tabs, "Ctrl+Y", "", Held::repeats, "Ctrl+Shift+Z"},
    {Command::cut, CommandScope::life, "Ctrl+X", "Cut, copy, paste"},
    {Command::copy, CommandScope::life, "Ctrl+C", ""},
    {Command::paste, CommandScope::life, "Ctrl+V", ""},
    {Command::open_clipboard, CommandScope::life, "Ctrl+Shift+V", "Open the clipboard's pattern"},
    {Command::new_pattern, CommandScope::life, "Ctrl+N", "New, open, save"},
    {Command::open, CommandScope::life, "Ctrl+O", ""},
    {Command::save, CommandScope::life, "Ctrl+S", ""},
    {Command::zoom_out, CommandScope::life, "[", "Zoom out, in", Held::repeats},
    {Command::zoom_in, CommandScope::life, "]", "", Held::repeats},
    {Command::move_view, CommandScope::life, "Arrows", "Move the view", Held::repeats},
    {Command::fit, CommandScope::life, "F", "Fit the pattern, follow it"},
    {Command::follow, CommandScope::life, "Shift+F", ""},
    {Command::grid_lines, CommandScope::life, "G", "Grid lines, side panel"},
    {Command::side_panel, CommandScope::life, "P", ""},
    {Command::full_screen, CommandScope::life, "F11", "Full screen"},
    {Command::identify, CommandScope::life, "I", "Identify the selection or pattern"},
    {Command::explain, CommandScope::life, "W", "Explain a cell, mark changes"},
    {Command::forecast, CommandScope::life, "M", ""},
    {Command::hint, CommandScope::games, "H", "Hint"},
    {Command::autoplay, CommandScope::games, "Enter", "Let the computer play"},
    {Command::confirm, CommandScope::games, "Y", "Yes, although it ends the record"},
    {Command::stop_computer, CommandScope::games, "Esc", "Stop the computer"},
    {Command::copy_position, CommandScope::games, "Ctrl+C", "Copy the position"},
    {Command::copy_seed, CommandScope::games, "Ctrl+Shift+C", "Copy the seed"},
    {Command::paste_deal, CommandScope::games, "Ctrl+V", "Paste a seed or a position"},
    {Command::help, CommandScope::window, "F1", "This list"},
    {Command::life_tab, CommandScope::window, "Ctrl+1", "Switch tabs"},
    {Command::twenty48_tab, CommandScope::window, "Ctrl+2", ""},
    {Command::slide_tab, CommandScope::window, "Ctrl+3", ""},
    {Command::quit, CommandScope::window, "Ctrl+Q", "Quit"},
});

/// A key as the table spells it, without Ctrl and Shift.
std::string key_name(int key) {
    switch (key) {
    case GLFW_KEY_ENTER:
        return "Enter";
    case GLFW_KEY_SPACE:
        return "Space";
    case GLFW_KEY_BACKSPACE:
        return "Backspace";
    case GLFW_KEY_DELETE:
        return "Delete";
    case GLFW_KEY_ESCAPE:
        return "Esc";
    case GLFW_KEY_EQUAL:
        return "+";
    case GLFW_KEY_LEFT:
    case GLFW_KEY_RIGHT:
    case GLFW_KEY_UP:
    case GLFW_KEY_DOWN:
        return "Arrows";
    default:
        break;
    }
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) {
        return 'F' + std::to_string(key - GLFW_KEY_F1 + 1);
    }
    // GLFW numbers the printable keys as ASCII does.
    return key > ' ' && key < 0x7F ? std::string{static_cast<char>(key)} : "no key";
}

const CommandRow* row_with_keys(const std::string& keys, CommandScope tab) {
    const auto* const row = std::ranges::find_if(command_table, [&](const CommandRow& some) {
        const std::string all = ' ' + std::string{some.keys} + ' ' + std::string{some.also} + ' ';
        return some.works_in(tab) &&
               to_lower(all).find(' ' + to_lower(keys) + ' ') != std::string::npos;
    });
    return row != command_table.end() ? row : nullptr;
}

} // namespace

std::optional<Command> command_for(const KeyPress& press, CommandScope tab) {
    const std::string control = press.control ? "Ctrl+" : "";
    constexpr std::array cluster{GLFW_KEY_W, GLFW_KEY_A, GLFW_KEY_S, GLFW_KEY_D};
    const CommandRow* row = std::ranges::count(cluster, press.position) > 0
                                ? row_with_keys(control + std::string{wasd_cluster}, tab)
                                : nullptr;
    if (row == nullptr && press.shift) {
        row = row_with_keys(control + "Shift+" + key_name(press.key), tab);
    }
    // Some keyboards need Shift for + or a digit, so it is ignored where it has no meaning.
    row = row != nullptr ? row : row_with_keys(control + key_name(press.key), tab);
    if (row == nullptr || (press.repeat && row->held == Held::once)) {
        return std::nullopt;
    }
    return row->command;
}

std::string_view keys_of(Command command) {
    return std::ranges::find(command_table, command, &CommandRow::command)->keys;
}

std::vector<HelpLine> key_help(CommandScope tab) {
    std::vector<HelpLine> lines;
    for (const CommandRow& row : command_table) {
        if (!row.works_in(tab)) {
            continue;
        }
        if (!row.help.empty()) {
            lines.push_back({std::string{row.keys}, row.help});
        } else {
            // "Ctrl+N, O, S" says Ctrl once.
            const bool repeats_control =
                lines.back().keys.starts_with("Ctrl+") && row.keys.starts_with("Ctrl+");
            lines.back().keys += row.keys.size() == 1 && !is_letter(row.keys[0]) ? " and " : ", ";
            lines.back().keys += row.keys.substr(repeats_control ? row.keys.find('+') + 1 : 0);
        }
        if (!row.also.empty() && !row.help.empty()) {
            lines.back().keys +=
                ", " + (row.also == wasd_cluster ? wasd_as_printed() : std::string{row.also});
        }
    }
    return lines;
}

} // namespace tessera::ui

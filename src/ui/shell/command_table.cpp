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

/// In place of a line of the help: menus and the palette show the keys of this one.
constexpr std::string_view unlisted = "-";

struct CommandRow {
    Command command;
    /// In menus and the palette. Empty if it means nothing without its key.
    std::string_view name;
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
    {Command::run, "Run or pause", CommandScope::life, "Enter", "Run or pause"},
    {Command::step, "Step forwards", CommandScope::life, "Space", "Step forwards, back",
     Held::repeats},
    {Command::step_back, "Step back", CommandScope::life, "Backspace", "", Held::repeats},
    {Command::run_backwards, "Run backwards", CommandScope::life, "Shift+Enter", unlisted},
    {Command::leap, "Step many generations", CommandScope::life, "N", "Step many generations",
     Held::repeats},
    {Command::faster, "Faster", CommandScope::life, "+", "Faster, slower", Held::repeats},
    {Command::slower, "Slower", CommandScope::life, "-", "", Held::repeats},
    {Command::set_step, "Run in steps of…", CommandScope::life, "Shift+N", unlisted},
    {Command::reset, "Reset to the start", CommandScope::life, "Ctrl+R", "Back to the start"},
    {Command::go_to_generation, "Go to a generation…", CommandScope::life, "Ctrl+G",
     "Go to a generation"},
    {Command::set_generation, "Set the generation…", CommandScope::life, "", unlisted},
    {Command::start_here, "Make now the start", CommandScope::life, "", unlisted},
    {Command::brush, "Brush tool", CommandScope::life, "B", "Brush, eraser, line, box, flood"},
    {Command::eraser, "Eraser tool", CommandScope::life, "E", ""},
    {Command::line, "Line tool", CommandScope::life, "L", ""},
    {Command::rectangle, "Rectangle tool", CommandScope::life, "O", ""},
    {Command::flood, "Flood fill tool", CommandScope::life, "U", ""},
    {Command::stamp, "Stamp tool", CommandScope::life, "T", "Stamp, select, move the view"},
    {Command::select, "Select tool", CommandScope::life, "S", ""},
    {Command::pan, "Pan tool", CommandScope::life, "H", ""},
    {Command::smaller_pen, "Smaller brush", CommandScope::life, ",", "Smaller, larger brush",
     Held::repeats},
    {Command::larger_pen, "Larger brush", CommandScope::life, ".", "", Held::repeats},
    {Command::choose_state, "", CommandScope::life, "1", unlisted, Held::once, "2 3 4 5 6 7 8 9"},
    {Command::previous_state, "Paint with the previous state", CommandScope::life, "<", unlisted,
     Held::repeats},
    {Command::next_state, "Paint with the next state", CommandScope::life, ">", unlisted,
     Held::repeats},
    {Command::eyedropper, "Eyedropper: pick a cell's state", CommandScope::life, "K", unlisted},
    {Command::replace_state, "Replace one state by another…", CommandScope::life, "", unlisted},
    {Command::rotate, "Rotate clockwise", CommandScope::life, "R", "Rotate the stamp or selection"},
    {Command::rotate_back, "Rotate anticlockwise", CommandScope::life, "Shift+R", ""},
    {Command::flip_left_right, "Flip left to right", CommandScope::life, "X",
     "Flip the stamp or selection"},
    {Command::flip_up_down, "Flip top to bottom", CommandScope::life, "Y", ""},
    {Command::move_selection, "", CommandScope::life, "Shift+arrows", "Move the stamp or selection",
     Held::repeats, "Ctrl+Shift+arrows"},
    {Command::move_by, "Move by…", CommandScope::life, "Ctrl+M",
     "Move it by, or to, a typed place"},
    {Command::move_to, "Move to…", CommandScope::life, "Ctrl+Shift+M", ""},
    {Command::advance, "Advance the stamp or selection", CommandScope::life, "Ctrl+Space",
     "Advance it by a generation", Held::repeats},
    {Command::rewind, "Rewind the stamp or selection", CommandScope::life, "Ctrl+Backspace",
     unlisted, Held::repeats},
    {Command::rewind_by, "Rewind it by many generations…", CommandScope::life,
     "Ctrl+Shift+Backspace", unlisted},
    {Command::advance_outside, "Advance all but the selection", CommandScope::life, "Shift+Space",
     unlisted, Held::repeats},
    {Command::next_grip, "Hold the stamp by another corner", CommandScope::life, "Shift+L",
     unlisted},
    {Command::stamp_selection, "Use the selection as a stamp", CommandScope::life, "Shift+T",
     unlisted},
    {Command::select_box, "Select a box by its numbers…", CommandScope::life, "Ctrl+Shift+A",
     unlisted},
    {Command::shrink_selection, "Shrink the selection to fit", CommandScope::life, "Shift+S",
     unlisted},
    {Command::invert, "Invert the selection", CommandScope::life, "Ctrl+I", unlisted},
    {Command::clear_outside, "Clear outside the selection", CommandScope::life, "Shift+Delete",
     unlisted},
    {Command::tile, "Tile the selection…", CommandScope::life, "", unlisted},
    {Command::make_torus, "Make the selection a torus", CommandScope::life, "", unlisted},
    {Command::find_copies, "Find and replace copies of the selection", CommandScope::life, "Ctrl+F",
     unlisted},
    {Command::write_text, "Write text in cells…", CommandScope::life, "", unlisted},
    {Command::clear, "Clear the whole grid", CommandScope::life, "", unlisted},
    {Command::select_all, "Select all", CommandScope::life, "Ctrl+A",
     "Select all, clear the selection"},
    {Command::clear_selection, "Clear the selection", CommandScope::life, "Delete", ""},
    {Command::random_fill, "Fill at random", CommandScope::life, "D", "Fill at random"},
    {Command::cancel, "Deselect, or put the stamp away", CommandScope::life, "Esc",
     "Put away, deselect"},
    {Command::new_game, "New game", CommandScope::games, "N", "Start afresh"},
    {Command::move_tiles, "", CommandScope::games, "Arrows", "Slide the tiles", Held::repeats,
     wasd_cluster},
    {Command::undo, "Undo", CommandScope::tabs, "Ctrl+Z", "Undo, redo", Held::repeats},
    {Command::redo, "Redo", CommandScope::tabs, "Ctrl+Y", "", Held::repeats, "Ctrl+Shift+Z"},
    {Command::cut, "Cut", CommandScope::life, "Ctrl+X", "Cut, copy, paste"},
    {Command::copy, "Copy", CommandScope::life, "Ctrl+C", ""},
    {Command::paste, "Paste", CommandScope::life, "Ctrl+V", ""},
    {Command::copy_with_table, "Copy with the rule's table", CommandScope::life, "Ctrl+Shift+C",
     unlisted},
    {Command::open_clipboard, "Open the clipboard's pattern", CommandScope::life, "Ctrl+Shift+V",
     "Open the clipboard's pattern"},
    {Command::copy_link, "Copy link", CommandScope::tabs, "Ctrl+L", "Copy a link"},
    {Command::new_pattern, "New document", CommandScope::life, "Ctrl+N", "New, open, save"},
    {Command::open, "Open a file…", CommandScope::life, "Ctrl+O", ""},
    {Command::save, "Save", CommandScope::life, "Ctrl+S", ""},
    {Command::save_as, "Save as…", CommandScope::life, "Ctrl+Shift+S", unlisted},
    {Command::save_view, "Save with the view", CommandScope::life, "", unlisted},
    {Command::next_document, "Next document", CommandScope::life, "Ctrl+Tab",
     "Next document, close it", Held::once, "Ctrl+PageDown"},
    {Command::close_document, "Close the document", CommandScope::life, "Ctrl+W", ""},
    {Command::previous_document, "Previous document", CommandScope::life, "Ctrl+Shift+Tab",
     unlisted, Held::once, "Ctrl+PageUp"},
    {Command::reopen_document, "Reopen the last closed document", CommandScope::life,
     "Ctrl+Shift+T", unlisted},
    {Command::browse_folder, "Browse a folder of patterns…", CommandScope::life, "", unlisted},
    {Command::next_pattern, "Open the next of the Patterns", CommandScope::life, "PageDown",
     unlisted},
    {Command::previous_pattern, "Open the previous of the Patterns", CommandScope::life, "PageUp",
     unlisted},
    {Command::describe, "Edit the name and comments…", CommandScope::life, "F2", unlisted},
    {Command::run_script, "Run a script…", CommandScope::life, "Ctrl+Shift+J", unlisted},
    {Command::script_console, "Show or hide the script console", CommandScope::life, "Ctrl+J",
     unlisted},
    {Command::script_folder, "Where my scripts go", CommandScope::life, "", unlisted},
    {Command::comments, "Show or hide the comments", CommandScope::life, "Shift+F2", unlisted},
    {Command::add_label, "Add a label…", CommandScope::life, "Ctrl+Shift+L", unlisted},
    {Command::export_picture, "Export a picture or an animation…", CommandScope::life, "Ctrl+E",
     unlisted},
    {Command::export_loop, "Export a GIF that loops…", CommandScope::life, "Ctrl+Shift+E",
     unlisted},
    {Command::zoom_out, "Zoom out", CommandScope::life, "[", "Zoom out, in", Held::repeats},
    {Command::zoom_in, "Zoom in", CommandScope::life, "]", "", Held::repeats},
    {Command::move_view, "", CommandScope::life, "Arrows", "Move the view", Held::repeats},
    {Command::go_to_cell, "Go to a cell…", CommandScope::life, "Ctrl+Shift+G", unlisted},
    {Command::keep_view, "Name this view…", CommandScope::life, "Ctrl+B", unlisted},
    {Command::next_view, "Go to the next named view", CommandScope::life, "Shift+B", unlisted},
    {Command::fit, "Fit the pattern in the view", CommandScope::life, "F",
     "Fit the pattern, follow it"},
    {Command::follow, "Follow the pattern", CommandScope::life, "Shift+F", ""},
    {Command::grid_lines, "Show or hide grid lines", CommandScope::life, "G",
     "Grid lines, side panel"},
    {Command::side_panel, "Show or hide the side panel", CommandScope::life, "P", ""},
    {Command::full_screen, "Full screen", CommandScope::life, "F11", "Full screen"},
    {Command::identify, "Identify the selection or pattern", CommandScope::life, "I",
     "Identify, count the objects"},
    {Command::census, "Count the objects that the pattern leaves", CommandScope::life, "Shift+I",
     ""},
    {Command::explain, "Explain why a cell changes", CommandScope::life, "W",
     "Explain a cell, mark changes"},
    {Command::forecast, "Mark births and deaths", CommandScope::life, "M", ""},
    {Command::population_graph, "Large population graph", CommandScope::life, "", unlisted},
    {Command::edit_table, "Show or edit the rule table", CommandScope::life, "Ctrl+T", unlisted},
    {Command::explore_rules, "Explore nearby rules", CommandScope::life, "Shift+E", unlisted},
    {Command::marks, "To or from the History rule", CommandScope::life, "Shift+H", unlisted},
    {Command::neighbour_counts, "Neighbour counts", CommandScope::life, "Shift+G",
     "Neighbour counts"},
    {Command::tour, "Take the tour", CommandScope::life, "", unlisted},
    {Command::challenges, "Try the challenges", CommandScope::life, "", unlisted},
    {Command::projector, "Set up for a projector, or back", CommandScope::window, "", unlisted},
    {Command::hint, "Hint", CommandScope::games, "H", "Hint"},
    {Command::autoplay, "Let the computer play", CommandScope::games, "Enter",
     "Let the computer play"},
    {Command::confirm, "", CommandScope::games, "Y", "Yes, although it ends the record"},
    {Command::stop_computer, "Stop the computer", CommandScope::games, "Esc",
     "Stop the computer, or clear the card"},
    {Command::pause_game, "Pause the puzzle", CommandScope::games, "P", "Pause the puzzle, go on",
     Held::once, "Space"},
    {Command::copy_position, "Copy the position", CommandScope::games, "Ctrl+C",
     "Copy the position"},
    {Command::copy_seed, "Copy the seed", CommandScope::games, "Ctrl+Shift+C", "Copy the seed"},
    {Command::paste_deal, "Paste a seed or a position", CommandScope::games, "Ctrl+V",
     "Paste a seed or a position"},
    {Command::help, "Help: the rules, keys and mouse", CommandScope::window, "F1", "This help"},
    {Command::measure_gpu, "Measure my GPU…", CommandScope::window, "", unlisted},
    {Command::find_command, "Find a command…", CommandScope::window, "Ctrl+K",
     "Find any command by name", Held::once, "Ctrl+Shift+P"},
    {Command::life_tab, "Go to Life", CommandScope::window, "Ctrl+1", "Switch tabs"},
    {Command::twenty48_tab, "Go to 2048", CommandScope::window, "Ctrl+2", ""},
    {Command::slide_tab, "Go to Slide", CommandScope::window, "Ctrl+3", ""},
    {Command::quit, "Quit", CommandScope::window, "Ctrl+Q", "Quit"},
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
    case GLFW_KEY_TAB:
        return "Tab";
    case GLFW_KEY_PAGE_UP:
        return "PageUp";
    case GLFW_KEY_PAGE_DOWN:
        return "PageDown";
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
    const auto row = std::ranges::find_if(command_table, [&](const CommandRow& some) {
        const std::string all = ' ' + std::string{some.keys} + ' ' + std::string{some.also} + ' ';
        return some.works_in(tab) &&
               to_lower(all).find(' ' + to_lower(keys) + ' ') != std::string::npos;
    });
    return row != command_table.end() ? &*row : nullptr;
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

std::string_view name_of(Command command) {
    return std::ranges::find(command_table, command, &CommandRow::command)->name;
}

std::vector<Command> named_commands(CommandScope tab) {
    std::vector<Command> commands;
    for (const CommandRow& row : command_table) {
        if (row.works_in(tab) && !row.name.empty()) {
            commands.push_back(row.command);
        }
    }
    return commands;
}

std::vector<HelpLine> key_help(CommandScope tab) {
    std::vector<HelpLine> lines;
    for (const CommandRow& row : command_table) {
        if (!row.works_in(tab) || row.help == unlisted) {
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
        if (row.also == wasd_cluster) {
            lines.back().keys += ", " + wasd_as_printed();
        }
    }
    return lines;
}

} // namespace tessera::ui

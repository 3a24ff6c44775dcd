#pragma once

#include "ui/shell/input.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tessera::ui {

/// Everything that a key can ask for. One table gives each its keys and its line of the help, and
/// tooltips take their keys from there.
enum class Command {
    run,
    step,
    step_back,
    leap,
    faster,
    slower,
    reset,
    brush,
    eraser,
    line,
    rectangle,
    stamp,
    select,
    pan,
    smaller_pen,
    larger_pen,
    rotate,
    rotate_back,
    flip_left_right,
    flip_up_down,
    move_selection,
    select_all,
    clear_selection,
    random_fill,
    cancel,
    new_game,
    move_tiles,
    undo,
    redo,
    cut,
    copy,
    paste,
    open_clipboard,
    new_pattern,
    open,
    save,
    zoom_out,
    zoom_in,
    move_view,
    fit,
    follow,
    grid_lines,
    side_panel,
    full_screen,
    identify,
    explain,
    forecast,
    hint,
    autoplay,
    confirm,
    stop_computer,
    copy_position,
    copy_seed,
    paste_deal,
    help,
    life_tab,
    twenty48_tab,
    slide_tab,
    quit
};

/// Where a command works: in one kind of tab, in all of them, or in the window around them.
enum class CommandScope { life, games, tabs, window };

/// The command that a key stands for in a kind of tab. Holding a key repeats only some commands.
[[nodiscard]] std::optional<Command> command_for(const KeyPress& press, CommandScope tab);

/// As tooltips show them, such as "Ctrl+Z".
[[nodiscard]] std::string_view keys_of(Command command);

/// A line of the help dialog.
struct HelpLine {
    std::string keys;
    std::string_view action;
};

[[nodiscard]] std::vector<HelpLine> key_help(CommandScope tab);

} // namespace tessera::ui

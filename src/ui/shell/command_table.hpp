#pragma once

#include "ui/shell/input.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tessera::ui {

/// Everything that a key or a menu can ask for. One table gives each its name, its keys and its
/// line of the help, and tooltips take their keys from there.
enum class Command {
    run,
    step,
    step_back,
    run_backwards,
    leap,
    faster,
    slower,
    set_step,
    reset,
    go_to_generation,
    set_generation,
    start_here,
    brush,
    eraser,
    line,
    rectangle,
    flood,
    stamp,
    select,
    pan,
    smaller_pen,
    larger_pen,
    choose_state,
    previous_state,
    next_state,
    eyedropper,
    replace_state,
    rotate,
    rotate_back,
    flip_left_right,
    flip_up_down,
    move_selection,
    move_by,
    move_to,
    advance,
    rewind,
    rewind_by,
    advance_outside,
    next_grip,
    stamp_selection,
    select_box,
    shrink_selection,
    invert,
    clear_outside,
    tile,
    make_torus,
    find_copies,
    write_text,
    clear,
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
    copy_with_table,
    paste,
    open_clipboard,
    copy_link,
    new_pattern,
    open,
    save,
    save_as,
    save_view,
    next_document,
    close_document,
    previous_document,
    reopen_document,
    browse_folder,
    next_pattern,
    previous_pattern,
    describe,
    comments,
    add_label,
    run_script,
    script_console,
    script_folder,
    export_picture,
    export_loop,
    zoom_out,
    zoom_in,
    move_view,
    go_to_cell,
    keep_view,
    next_view,
    fit,
    follow,
    grid_lines,
    side_panel,
    full_screen,
    identify,
    census,
    explain,
    forecast,
    population_graph,
    edit_table,
    explore_rules,
    marks,
    neighbour_counts,
    tour,
    challenges,
    projector,
    hint,
    autoplay,
    confirm,
    stop_computer,
    pause_game,
    copy_position,
    copy_seed,
    paste_deal,
    help,
    measure_gpu,
    find_command,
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

[[nodiscard]] std::string_view name_of(Command command);
/// All that can be asked for by name in a kind of tab.
[[nodiscard]] std::vector<Command> named_commands(CommandScope tab);

/// What the palette offers: a command, or something that only has a name, such as a script.
struct NamedAction {
    std::string name;
    /// Its keys, or where it is from.
    std::string remark;
    std::function<void()> act;
};

/// A line of the help dialog.
struct HelpLine {
    std::string keys;
    std::string_view action;
};

[[nodiscard]] std::vector<HelpLine> key_help(CommandScope tab);

} // namespace tessera::ui

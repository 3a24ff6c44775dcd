#include "ui/life/building_commands.hpp"

#include "support/counts.hpp"

namespace tessera::ui {
namespace {

/// Whether a command needs a selection that is not there. For some, a stamp does too.
bool lacks_selection(const Editor& editor, Command command) {
    using enum Command;
    const auto among = [&](std::initializer_list<Command> some) {
        return std::ranges::count(some, command) > 0;
    };
    return (among({move_by, move_to, advance}) && editor.held_box().empty()) ||
           (among({shrink_selection, stamp_selection, invert, clear_outside, advance_outside}) &&
            editor.selection().empty());
}

Point point_in(const std::string& text) {
    const std::vector<std::int64_t> numbers = parse_numbers(text, 2, max_coordinate);
    return {numbers[0], numbers[1]};
}

/// A typed place can be anywhere, so the view follows the stamp or the selection there.
void bring_into_sight(Workspace& workspace) {
    Camera& camera = workspace.camera();
    if (const Rect box = workspace.editor().held_box();
        !box.empty() && camera.visible_cells().intersected(box).empty()) {
        workspace.navigator().steer_to(camera.fitting(box, camera.goal().zoom));
    }
}

void ask_for_generation(const LifeContext& life, std::string title, std::string explanation,
                        std::function<void(Generation)> use) {
    life.prompt.ask({std::move(title), std::move(explanation),
                     std::to_string(life.workspace.status().generation),
                     [use = std::move(use)](const std::string& text) {
                         use(parse_count(text, 0, max_generation));
                     }});
}

void ask_to_move_by(const LifeContext& life) {
    life.prompt.ask({"Move by", "Cells to the right and down, such as 12, -5.", "0, 0",
                     [&workspace = life.workspace](const std::string& text) {
                         workspace.editor().move_by(point_in(text));
                         bring_into_sight(workspace);
                     }});
}

void ask_to_move_to(const LifeContext& life) {
    Editor& editor = life.workspace.editor();
    const Point corner = editor.held_box().origin();
    life.prompt.ask({"Move to", "The x and y of the top-left corner.",
                     fmt::format("{}, {}", corner.x, corner.y),
                     [&editor, &workspace = life.workspace](const std::string& text) {
                         editor.move_by(point_in(text) - editor.held_box().origin());
                         bring_into_sight(workspace);
                     }});
}

void ask_to_select(const LifeContext& life) {
    Editor& editor = life.workspace.editor();
    const Rect box = editor.selection();
    life.prompt.ask(
        {"Select a box", "The x and y of the top-left corner, the width and the height.",
         fmt::format("{}, {}, {}, {}", box.x, box.y, box.width, box.height),
         [&editor, &workspace = life.workspace](const std::string& text) {
             const std::vector<std::int64_t> numbers = parse_numbers(text, 4, max_coordinate);
             const Rect wanted{numbers[0], numbers[1], numbers[2], numbers[3]};
             if (wanted.empty()) {
                 throw InputError{"the width and the height must be at least 1"};
             }
             editor.use(Tool::select);
             editor.select(wanted);
             bring_into_sight(workspace);
         }});
}

void ask_for_cell(const LifeContext& life) {
    Workspace& workspace = life.workspace;
    const Point middle = workspace.camera().goal().centre.cell;
    life.prompt.ask(
        {"Go to a cell", "The x and y to put in the middle of the view.",
         fmt::format("{}, {}", middle.x, middle.y), [&workspace](const std::string& text) {
             Camera& camera = workspace.camera();
             workspace.navigator().steer_to({{point_in(text), {0.5, 0.5}}, camera.goal().zoom});
             camera.arrive();
         }});
}

} // namespace

void perform_building(const LifeContext& life, Command command) {
    Workspace& workspace = life.workspace;
    Editor& editor = workspace.editor();
    if (lacks_selection(editor, command)) {
        workspace.notices().inform(fmt::format("Select something first. {} selects everything.",
                                               keys_of(Command::select_all)));
        return;
    }
    switch (command) {
    case Command::go_to_generation:
        ask_for_generation(life, "Go to a generation",
                           "Earlier or later, such as 300, 1e6 or 2^20.",
                           [&workspace](Generation wanted) { workspace.go_to(wanted); });
        break;
    case Command::set_generation:
        ask_for_generation(life, "Set the generation",
                           "The cells stay as they are, and become the start.",
                           [&workspace](Generation wanted) { workspace.start_here(wanted); });
        break;
    case Command::start_here:
        workspace.notices().inform("This is now the start, to which Reset goes back.");
        workspace.start_here();
        break;
    case Command::go_to_cell:
        ask_for_cell(life);
        break;
    case Command::select_box:
        ask_to_select(life);
        break;
    case Command::next_grip:
        editor.set_grip(editor.grip() == Grip::bottom_left
                            ? Grip::middle
                            : static_cast<Grip>(static_cast<int>(editor.grip()) + 1));
        break;
    case Command::move_by:
        ask_to_move_by(life);
        break;
    case Command::move_to:
        ask_to_move_to(life);
        break;
    case Command::advance:
        editor.advance();
        break;
    case Command::shrink_selection:
        editor.shrink_selection();
        break;
    case Command::stamp_selection:
        editor.stamp_selection();
        break;
    case Command::invert:
        editor.alter_selection(action::Alter::Kind::invert);
        break;
    case Command::clear_outside:
        editor.alter_selection(action::Alter::Kind::clear_outside);
        break;
    case Command::advance_outside:
        editor.alter_selection(action::Alter::Kind::advance_outside);
        break;
    default:
        break;
    }
}

} // namespace tessera::ui

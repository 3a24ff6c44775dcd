#include "ui/life/commands.hpp"

#include "ui/shell/frame.hpp"
#include "workspace/building/chores.hpp"
#include "workspace/building/lettering.hpp"

namespace tessera::ui {
namespace {

/// Does `action` if the box that it needs is not empty, and otherwise gives a word of advice.
template <auto box_of>
std::function<void()> needing(Workspace& workspace, std::function<void()> action) {
    return [&workspace, action = std::move(action)] {
        if (std::invoke(box_of, workspace.editor()).empty()) {
            workspace.notices().inform(fmt::format("Select something first. {} selects everything.",
                                                   keys_of(Command::select_all)));
        } else {
            action();
        }
    };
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

void ask_to_go(const LifeContext& life) {
    Workspace& workspace = life.workspace;
    life.prompt.ask({"Go to a generation", "Such as 300, 1e6 or 2^20, or +30 and -30 from here.",
                     std::to_string(workspace.status().generation),
                     [&workspace](const std::string& text) { workspace.go_to(text); }});
}

void ask_to_renumber(const LifeContext& life) {
    Workspace& workspace = life.workspace;
    life.prompt.ask({"Set the generation", "The cells stay as they are, and become the start.",
                     std::to_string(workspace.status().generation),
                     [&workspace](const std::string& text) {
                         workspace.start_here(parse_count(text, 0, max_generation));
                     }});
}

void ask_for_step(const LifeContext& life) {
    Workspace& workspace = life.workspace;
    life.prompt.ask({"Run in steps of", "Generations in each step, such as a gun's period.",
                     std::to_string(workspace.status().pace.step),
                     [&workspace](const std::string& text) {
                         workspace.set_step(parse_count(text, 1, Pace::largest_step));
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

void ask_to_rewind(const LifeContext& life) {
    life.prompt.ask({"Rewind by", "Generations to take the spaceship or oscillator back.", "4",
                     [&editor = life.workspace.editor()](const std::string& text) {
                         editor.rewind(parse_count(text, 1, max_coordinate));
                     }});
}

void ask_to_tile(const LifeContext& life) {
    life.prompt.ask({"Tile the selection", "Columns and rows. Its empty margins set the spacing.",
                     "2, 2", [&workspace = life.workspace](const std::string& text) {
                         const Point counts = point_in(text);
                         tile_selection(workspace, counts.x, counts.y);
                     }});
}

void ask_for_text(const LifeContext& life) {
    life.prompt.ask({"Write in cells", "The text becomes a stamp, for a click to place.", "",
                     [&editor = life.workspace.editor()](const std::string& text) {
                         const Cells cells = lettering(text, editor.state());
                         editor.paste({cells, cells.bounds()});
                     }});
}

void ask_to_replace_state(const LifeContext& life) {
    Workspace& workspace = life.workspace;
    life.prompt.ask(
        {"Replace a state",
         fmt::format("The old state and the new one, {}. 0 is empty.",
                     workspace.editor().selection().empty() ? "everywhere" : "in the selection"),
         fmt::format("{}, 0", workspace.editor().state()), [&workspace](const std::string& text) {
             const Point states = point_in(text);
             replace_state(workspace, states.x, states.y);
         }});
}

void ask_to_keep_view(const LifeContext& life) {
    Workspace& workspace = life.workspace;
    life.prompt.ask({"Name this view", "It is kept with the document, beside the zoom buttons.",
                     fmt::format("View {}", workspace.document().views.size() + 1),
                     [&workspace](const std::string& text) { keep_view(workspace, text); }});
}

} // namespace

void bind_building_commands(const LifeContext& life) {
    using Kind = action::Alter::Kind;
    Workspace& workspace = life.workspace;
    Editor& editor = workspace.editor();
    const auto on_held = std::bind_front(needing<&Editor::held_box>, std::ref(workspace));
    const auto on_selection = std::bind_front(needing<&Editor::selection>, std::ref(workspace));
    life.actions.insert({
        {Command::set_step, [&] { ask_for_step(life); }},
        {Command::go_to_generation, [&] { ask_to_go(life); }},
        {Command::set_generation, [&] { ask_to_renumber(life); }},
        {Command::start_here,
         [&] {
             workspace.notices().inform("This is now the start, to which Reset goes back.");
             workspace.start_here();
         }},
        {Command::go_to_cell, [&] { ask_for_cell(life); }},
        {Command::select_box, [&] { ask_to_select(life); }},
        {Command::next_grip,
         [&] {
             editor.set_grip(editor.grip() == Grip::bottom_left
                                 ? Grip::middle
                                 : static_cast<Grip>(static_cast<int>(editor.grip()) + 1));
         }},
        {Command::move_by, on_held([&] { ask_to_move_by(life); })},
        {Command::move_to, on_held([&] { ask_to_move_to(life); })},
        {Command::advance, on_held([&] { editor.advance(); })},
        {Command::rewind, on_held([&] { editor.rewind(1); })},
        {Command::rewind_by, on_held([&] { ask_to_rewind(life); })},
        {Command::tile, on_selection([&] { ask_to_tile(life); })},
        {Command::make_torus, on_selection([&] { make_torus_of_selection(workspace); })},
        {Command::write_text, [&] { ask_for_text(life); }},
        {Command::keep_view, [&] { ask_to_keep_view(life); }},
        {Command::next_view, [&] { go_to_next_view(workspace); }},
        {Command::choose_state, [&] { editor.choose_state(input().key->key - '0'); }},
        {Command::previous_state, [&] { editor.choose_state(std::max(editor.state() - 1, 1)); }},
        {Command::next_state, [&] { editor.choose_state(editor.state() + 1); }},
        {Command::eyedropper, [&] { editor.use(Tool::eyedropper); }},
        {Command::replace_state, [&] { ask_to_replace_state(life); }},
        {Command::shrink_selection, on_selection([&] { editor.shrink_selection(); })},
        {Command::stamp_selection, on_selection([&] { editor.stamp_selection(); })},
        {Command::invert, on_selection([&] { editor.alter_selection(Kind::invert); })},
        {Command::clear_outside,
         on_selection([&] { editor.alter_selection(Kind::clear_outside); })},
        {Command::advance_outside,
         on_selection([&] { editor.alter_selection(Kind::advance_outside); })},
    });
}

} // namespace tessera::ui

#include "ui/life/commands.hpp"

#include "ui/life/bars/document_tabs.hpp"
#include "ui/life/bars/speeds.hpp"
#include "ui/life/bars/tools.hpp"
#include "ui/life/building_commands.hpp"
#include "ui/widgets/menus.hpp"

#include <cmath>

namespace tessera::ui {
namespace {

void ask_to_open(const LifeContext& life) {
    life.picker.ask({.title = "Open a pattern",
                     .chosen = [&workspace = life.workspace](const std::filesystem::path& file) {
                         workspace.open(file);
                     }});
}

void ask_to_save(const LifeContext& life) {
    const std::filesystem::path own = life.workspace.document().file();
    const std::string name =
        own.empty() ? life.workspace.status().description->name : own.stem().string();
    if (!own.empty()) {
        life.workspace.settings().folder = own.parent_path().string();
    }
    std::vector<std::string> extensions{".rle", ".cells", ".lif", ".csv", ".mc"};
    // Only macrocell holds a huge pattern, so then it is the one on offer first.
    constexpr std::int64_t most_cells_for_rle = 5'000'000;
    if (const Status& status = life.workspace.status();
        status.engine == name_of(EngineChoice::hashlife) &&
        status.statistics.population > most_cells_for_rle) {
        std::ranges::rotate(extensions, extensions.end() - 1);
    }
    life.picker.ask({.title = "Save the pattern",
                     .purpose = FilePicker::Purpose::save,
                     .name = name.empty() ? "pattern" : name,
                     .extensions = extensions,
                     .chosen = [&workspace = life.workspace](const std::filesystem::path& file) {
                         require_writable(workspace.status().rule, format_of(file));
                         workspace.save(file);
                     }});
}

void save_or_ask(const LifeContext& life) {
    Workspace& workspace = life.workspace;
    const std::filesystem::path file = workspace.document().file();
    if (workspace.document().may_overwrite_file() && workspace.notices().attempt([&] {
            require_writable(workspace.status().rule, format_of(file));
        })) {
        workspace.save(file);
    } else {
        ask_to_save(life);
    }
}

void reopen_document(Workspace& workspace) {
    if (const std::vector<Document>& closed = workspace.documents().closed; closed.empty()) {
        workspace.notices().inform("No document has been closed.");
    } else {
        workspace.show(closed.front().id);
    }
}

/// Enter puts down a stamp that is waiting for it.
void run_or_place(Workspace& workspace) {
    if (workspace.editor().placing()) {
        workspace.editor().place_stamp();
    } else {
        workspace.set_running(!workspace.status().active());
    }
}

void move_view_or_stamp(Workspace& workspace, Point way) {
    if (workspace.editor().tool() == Tool::stamp) {
        workspace.editor().move_by(way);
    } else {
        workspace.pan(glm::dvec2{way.x, way.y} * double{-px(48)});
    }
}

void copy_to_clipboard(const LifeContext& life) {
    const bool whole = life.workspace.editor().selection().empty();
    life.workspace.copy([services = life.services, whole](const std::string& text) {
        services.window.set_clipboard(text);
        services.notices.inform(whole ? "Copied the whole pattern" : "Copied the selection");
    });
}

void cut_to_clipboard(const LifeContext& life) {
    if (life.workspace.editor().selection().empty()) {
        life.services.notices.inform(fmt::format(
            "Select something to cut first. {} selects everything.", keys_of(Command::select_all)));
        return;
    }
    life.workspace.cut(
        [&window = life.services.window](const std::string& text) { window.set_clipboard(text); });
}

} // namespace

void command_button(const LifeContext& life, Icon icon, std::string_view name, Command command) {
    if (icon_button(icon, name, {.shortcut = keys_of(command)})) {
        life.requests.push_back(command);
    }
}

void command_row(const LifeContext& life, Command command) {
    if (menu_row(name_of(command), keys_of(command))) {
        life.requests.push_back(command);
        ImGui::CloseCurrentPopup();
    }
}

void roll_dice(Workspace& workspace) {
    Soup& soup = workspace.settings().soup;
    soup.seed = (soup.seed + 1) % Settings::max_seed;
    if (workspace.editor().selection().empty()) {
        workspace.fill_at_random();
    } else {
        workspace.editor().fill_selection(soup, workspace.settings().symmetry);
    }
}

void zoom_by(Workspace& workspace, int steps) {
    workspace.zoom(workspace.camera().size() / 2.0, std::pow(2.0, steps));
}

void perform(const LifeContext& life, Command command, const KeyPress& press) {
    Workspace& workspace = life.workspace;
    Editor& editor = workspace.editor();
    Settings& settings = workspace.settings();
    Window& window = life.services.window;
    const auto flip = [](bool& value) { value = !value; };
    const Point arrow{std::lround(press.arrow().x), std::lround(press.arrow().y)};
    switch (command) {
    case Command::run:
        return run_or_place(workspace);
    case Command::step:
        return workspace.simulation().step(1);
    case Command::step_back:
        return workspace.simulation().step_back();
    case Command::leap:
        return workspace.simulation().step(settings.leap);
    case Command::faster:
        return workspace.set_speed(speed_at(speed_notch(settings.speed) + 1));
    case Command::slower:
        return workspace.set_speed(speed_at(speed_notch(settings.speed) - 1));
    case Command::reset:
        return workspace.reset();
    case Command::smaller_pen:
        editor.pen.size = std::max(editor.pen.size - 1, 1);
        return;
    case Command::larger_pen:
        editor.pen.size = std::min(editor.pen.size + 1, Pen::max_size);
        return;
    case Command::rotate:
        return editor.turn(Turn::clockwise);
    case Command::rotate_back:
        return editor.turn(Turn::anticlockwise);
    case Command::flip_left_right:
        return editor.turn(Turn::left_right);
    case Command::flip_up_down:
        return editor.turn(Turn::up_down);
    case Command::move_selection:
        return editor.move_by(arrow * (press.control ? 10 : 1));
    case Command::select_all:
        editor.use(Tool::select);
        return editor.select(workspace.status().statistics.bounds);
    case Command::clear_selection:
        return editor.clear_selection();
    case Command::random_fill:
        return roll_dice(workspace);
    case Command::cancel:
        return window.full_screen() ? window.set_full_screen(false) : editor.cancel();
    case Command::undo:
        return workspace.undo();
    case Command::redo:
        return workspace.redo();
    case Command::cut:
        return cut_to_clipboard(life);
    case Command::copy:
        return copy_to_clipboard(life);
    case Command::paste:
        return workspace.paste(window.clipboard());
    case Command::open_clipboard:
        return workspace.open_text(window.clipboard());
    case Command::new_pattern:
        return workspace.new_document();
    case Command::clear:
        return workspace.clear();
    case Command::open:
        return ask_to_open(life);
    case Command::save:
        return save_or_ask(life);
    case Command::save_as:
        return ask_to_save(life);
    case Command::close_document:
        return close_document(workspace, workspace.document());
    case Command::reopen_document:
        return reopen_document(workspace);
    case Command::next_document:
        return workspace.show_neighbour(1);
    case Command::previous_document:
        return workspace.show_neighbour(-1);
    case Command::zoom_out:
        return zoom_by(workspace, -1);
    case Command::zoom_in:
        return zoom_by(workspace, 1);
    case Command::move_view:
        return move_view_or_stamp(workspace, arrow);
    case Command::follow:
        flip(settings.follow);
        return workspace.fit();
    case Command::fit:
        return workspace.fit_or_widen();
    case Command::neighbour_counts:
        return flip(settings.neighbour_counts);
    case Command::grid_lines:
        return flip(settings.style.grid_lines);
    case Command::side_panel:
        return flip(settings.panel_open);
    case Command::full_screen:
        return window.set_full_screen(!window.full_screen());
    default:
        perform_building(life, command);
    }
    if (const auto* const offer = std::ranges::find(tool_offers, command, &ToolOffer::command);
        offer != tool_offers.end()) {
        editor.use(offer->tool);
    }
}

} // namespace tessera::ui

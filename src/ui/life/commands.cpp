#include "ui/life/commands.hpp"

#include "automaton/table/rule_table.hpp"
#include "formats/pattern_file.hpp"
#include "ui/life/bars/document_tabs.hpp"
#include "ui/life/bars/speeds.hpp"
#include "ui/life/bars/tools.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/menus.hpp"
#include "workspace/models/export_model.hpp"

#include <cmath>

namespace tessera::ui {
namespace {

void ask_to_open(const LifeContext& life) {
    life.picker.ask({.title = "Open a pattern",
                     .chosen = [&workspace = life.workspace](const std::filesystem::path& file) {
                         workspace.importer().open(file);
                     }});
}

void ask_to_save(const LifeContext& life, const std::string& title = "Save the pattern") {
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
    life.picker.ask({.title = title,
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

/// For the commands that only an arrow key can give.
Point arrow_pressed() {
    const ImVec2 way = input().key->arrow();
    return {std::lround(way.x), std::lround(way.y)};
}

void move_view_or_stamp(Workspace& workspace, Point way) {
    if (workspace.editor().tool() == Tool::stamp) {
        workspace.editor().move_by(way);
    } else {
        workspace.navigator().pan(glm::dvec2{way.x, way.y} * double{-px(48)});
    }
}

void change_speed(Workspace& workspace, int notches) {
    workspace.set_speed(speed_at(speed_notch(workspace.status().pace.speed) + notches));
}

void copy_to_clipboard(const LifeContext& life, Editor::Table table) {
    const bool whole = life.workspace.editor().selection().empty();
    const Rule& rule = life.workspace.status().rule;
    std::string words = whole ? "Copied the whole pattern" : "Copied the selection";
    if (rule.table && !rule.table->text().empty()) {
        words += table == Editor::Table::added ? ", with the rule's table"
                                               : fmt::format(". {} adds the rule's table.",
                                                             keys_of(Command::copy_with_table));
    }
    life.workspace.editor().copy(
        [services = life.services, words](const std::string& text) {
            services.window.set_clipboard(text);
            services.notices.inform(words);
        },
        table);
}

void copy_link_to_world(const LifeContext& life) {
    life.workspace.make_link([life](const std::optional<std::string>& link) {
        if (!link) {
            ask_to_save(life, "Too large for a link: save it as a file to send");
            return;
        }
        life.services.window.set_clipboard(*link);
        life.services.notices.inform(std::string{notice_on_copying(*link)});
    });
}

void cut_to_clipboard(const LifeContext& life) {
    if (life.workspace.editor().selection().empty()) {
        life.services.notices.inform(fmt::format(
            "Select something to cut first. {} selects everything.", keys_of(Command::select_all)));
        return;
    }
    life.workspace.editor().cut(
        [&window = life.services.window](const std::string& text) { window.set_clipboard(text); });
}

} // namespace

void command_button(const LifeContext& life, Icon icon, std::string_view name, Command command,
                    ButtonOptions options) {
    options.shortcut = keys_of(command);
    if (icon_button(icon, name, options)) {
        life.requests.push_back(command);
    }
}

void command_rows(const LifeContext& life, std::initializer_list<Command> commands) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
    for (const Command command : commands) {
        if (menu_row(name_of(command), keys_of(command))) {
            life.requests.push_back(command);
            ImGui::CloseCurrentPopup();
        }
    }
    ImGui::PopStyleVar();
}

void ask_to_save_text(const LifeContext& life, const std::string& name,
                      const std::string& extension, std::function<std::string()> text) {
    life.picker.ask({.title = "Save the " + name,
                     .purpose = FilePicker::Purpose::save,
                     .name = name,
                     .extensions = {extension},
                     .chosen = [text = std::move(text), &notices = life.services.notices](
                                   const auto& file) { save_export(file, text(), notices); }});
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

void bind_commands(const LifeContext& life) {
    Workspace& workspace = life.workspace;
    Editor& editor = workspace.editor();
    Settings& settings = workspace.settings();
    Window& window = life.services.window;
    life.actions.insert({
        {Command::run, [&] { run_or_place(workspace); }},
        {Command::step, [&] { workspace.step(1); }},
        {Command::run_backwards,
         [&] { workspace.simulation().run(Playback::Direction::backwards); }},
        {Command::step_back, [&] { workspace.step_back(); }},
        {Command::leap, [&] { workspace.step(workspace.leap()); }},
        {Command::faster, [&] { change_speed(workspace, 1); }},
        {Command::slower, [&] { change_speed(workspace, -1); }},
        {Command::reset, [&] { workspace.reset(); }},
        {Command::smaller_pen, [&] { editor.pen.size = std::max(editor.pen.size - 1, 1); }},
        {Command::larger_pen,
         [&] { editor.pen.size = std::min(editor.pen.size + 1, Pen::max_size); }},
        {Command::rotate, [&] { editor.turn(Turn::clockwise); }},
        {Command::rotate_back, [&] { editor.turn(Turn::anticlockwise); }},
        {Command::flip_left_right, [&] { editor.turn(Turn::left_right); }},
        {Command::flip_up_down, [&] { editor.turn(Turn::up_down); }},
        {Command::move_selection,
         [&] { editor.move_by(arrow_pressed() * (input().key->control ? 10 : 1)); }},
        {Command::select_all,
         [&] {
             editor.use(Tool::select);
             editor.select(workspace.status().statistics.bounds);
         }},
        {Command::clear_selection, [&] { editor.clear_selection(); }},
        {Command::random_fill, [&] { roll_dice(workspace); }},
        {Command::cancel,
         [&] { window.full_screen() ? window.set_full_screen(false) : editor.cancel(); }},
        {Command::undo, [&] { workspace.undo(); }},
        {Command::redo, [&] { workspace.redo(); }},
        {Command::cut, [&] { cut_to_clipboard(life); }},
        {Command::copy, [&] { copy_to_clipboard(life, Editor::Table::left_out); }},
        {Command::copy_with_table, [&] { copy_to_clipboard(life, Editor::Table::added); }},
        {Command::paste, [&] { workspace.importer().paste(window.clipboard()); }},
        {Command::open_clipboard, [&] { workspace.importer().open_text(window.clipboard()); }},
        {Command::copy_link, [&] { copy_link_to_world(life); }},
        {Command::new_pattern, [&] { workspace.new_document(); }},
        {Command::clear, [&] { workspace.clear(); }},
        {Command::open, [&] { ask_to_open(life); }},
        {Command::save, [&] { save_or_ask(life); }},
        {Command::save_as, [&] { ask_to_save(life); }},
        {Command::close_document, [&] { close_document(workspace, workspace.document()); }},
        {Command::reopen_document, [&] { reopen_document(workspace); }},
        {Command::next_document, [&] { workspace.show_neighbour(1); }},
        {Command::previous_document, [&] { workspace.show_neighbour(-1); }},
        {Command::zoom_out, [&] { workspace.navigator().zoom_a_step(-1); }},
        {Command::zoom_in, [&] { workspace.navigator().zoom_a_step(1); }},
        {Command::move_view, [&] { move_view_or_stamp(workspace, arrow_pressed()); }},
        {Command::follow,
         [&] {
             settings.follow = !settings.follow;
             workspace.navigator().fit();
         }},
        {Command::fit, [&] { workspace.navigator().fit_or_widen(); }},
        {Command::neighbour_counts,
         [&] { settings.neighbour_counts = !settings.neighbour_counts; }},
        {Command::grid_lines, [&] { settings.style.grid_lines = !settings.style.grid_lines; }},
        {Command::side_panel, [&] { settings.panel_open = !settings.panel_open; }},
        {Command::full_screen, [&] { window.set_full_screen(!window.full_screen()); }},
    });
    for (const ToolOffer& offer : tool_offers) {
        life.actions[offer.command] = [&] { editor.use(offer.tool); };
    }
}

} // namespace tessera::ui

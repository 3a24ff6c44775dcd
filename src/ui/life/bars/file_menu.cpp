#include "ui/life/bars/file_menu.hpp"

#include "ui/life/bars/document_tabs.hpp"
#include "ui/life/commands.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/panes.hpp"

namespace tessera::ui {
namespace {

void draw_closed_documents(Workspace& workspace) {
    constexpr std::size_t most_rows = 6;
    // Those with work in them come first, so that browsing cannot hide one.
    std::vector<Document> closed = workspace.documents().closed;
    const auto browsed = std::ranges::stable_partition(closed, &Document::worked_on);
    closed.resize(std::max(closed.size() - browsed.size(), std::min(closed.size(), most_rows)));
    if (!closed.empty()) {
        heading("Closed");
    }
    for (const Document& document : closed) {
        ImGui::PushID(static_cast<int>(document.id));
        const bool is_last = document.id == workspace.documents().closed.front().id;
        if (menu_row(marked_title(document), is_last ? keys_of(Command::reopen_document) : "")) {
            workspace.show(document.id);
            ImGui::CloseCurrentPopup();
        }
        ImGui::PopID();
    }
}

void draw_recent_files(Workspace& workspace) {
    const std::vector<std::string>& recent = workspace.documents().recent_files;
    if (!recent.empty()) {
        heading("Recent files");
    }
    for (const std::string& name : recent) {
        const std::filesystem::path file = name;
        ImGui::PushID(name.c_str());
        if (menu_row(file.filename().string(), file.parent_path().filename().string())) {
            workspace.importer().open(file);
            ImGui::CloseCurrentPopup();
        }
        tooltip(name);
        ImGui::PopID();
    }
}

void draw_comments(const std::vector<std::string>& comments) {
    // A pattern's whole history can be in its comments, and laying it out would slow every frame.
    constexpr std::size_t most_lines = 400;
    const FontScope font{Font::small};
    std::string all;
    for (std::size_t line = 0; line < std::min(comments.size(), most_lines); ++line) {
        all += (line > 0 ? "\n" : "") + comments[line];
    }
    if (comments.size() > most_lines) {
        all += fmt::format("\n… and {} more lines", comments.size() - most_lines);
    }
    const float height =
        ImGui::CalcTextSize(all.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y;
    ImGui::BeginChild("comments", {0, std::min(height + px(2), px(360))});
    text(all);
    ImGui::EndChild();
}

} // namespace

FileMenu::FileMenu(LifeContext life, GridPane& grid) : life_{life}, export_{life, grid} {
    life.actions[Command::export_picture] = [this] { export_.open(); };
    life.actions[Command::export_loop] = [this] { export_.ask_for_loop(); };
    life.actions[Command::describe] = [this] { describing_.open(); };
}

void FileMenu::draw() {
    if (phone_window()) {
        ImGui::SameLine(0, 0);
        draw_more();
        ImGui::SameLine(0, 0);
    } else {
        divider();
        draw_button("New", icons::file, "Start on an empty grid", Command::new_pattern);
        draw_button("Open", icons::folder, "Open a pattern, or drop one on the window",
                    Command::open);
        draw_button("Save", icons::save, "Save the pattern to its file", Command::save);
        draw_button("Export", icons::picture, "Make a picture or an animation",
                    Command::export_picture);
        draw_more();
        divider();
    }
    const Status& status = life_.workspace.status();
    command_button(life_, icons::undo, "Undo", Command::undo, {.enabled = status.can_undo});
    ImGui::SameLine(0, px(2));
    command_button(life_, icons::redo, "Redo", Command::redo, {.enabled = status.can_redo});
    if (!phone_window()) {
        draw_description();
    }
}

void FileMenu::draw_dialogs() {
    export_.draw();
    describing_.draw();
}

void FileMenu::draw_button(std::string_view name, Icon icon, std::string_view tip,
                           Command command) const {
    if (button(name, {.icon = icon,
                      .tip = tip,
                      .shortcut = keys_of(command),
                      .quiet = true,
                      .icon_only = narrow_window()})) {
        life_.requests.push_back(command);
    }
    ImGui::SameLine(0, 0);
}

void FileMenu::draw_more() const {
    const bool clicked = icon_button(icons::more, "More", {.tip = "Recent files, and more"});
    if (const Popover popover{"more", clicked, px(340)}) {
        if (phone_window()) {
            command_rows(life_, {Command::new_pattern, Command::open, Command::save,
                                 Command::export_picture});
        }
        command_rows(life_, {Command::save_as, Command::save_view, Command::copy_link,
                             Command::export_loop, Command::describe, Command::add_label,
                             Command::run_script, Command::close_document, Command::find_command});
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
        draw_recent_files(life_.workspace);
        draw_closed_documents(life_.workspace);
        ImGui::PopStyleVar();
    }
}

void FileMenu::draw_description() const {
    const Description& description = *life_.workspace.status().description;
    const Document& document = life_.workspace.document();
    if (description == Description{} && document.file().empty()) {
        return;
    }
    divider();
    const std::string name = marked_title(document);
    const float room = ImGui::GetContentRegionAvail().x;
    const bool clicked =
        button(shortened_to(name, room - px(48)), {.icon = icons::information,
                                                   .tip = "Read about this pattern",
                                                   .quiet = true,
                                                   .icon_only = room < px(100),
                                                   .name = "About"});
    if (const Popover popover{"about", clicked, px(520)}) {
        heading(description.name.empty() ? document.title() : description.name);
        if (!description.author.empty()) {
            note(description.author);
        }
        if (!description.comments.empty()) {
            draw_comments(description.comments);
        }
        if (!document.file().empty()) {
            note(document.file().string());
        }
        command_rows(life_, {Command::comments, Command::describe});
    }
}

} // namespace tessera::ui

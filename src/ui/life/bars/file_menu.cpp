#include "ui/life/bars/file_menu.hpp"

#include "ui/life/commands.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {
namespace {

bool menu_button(std::string_view name, Icon icon, std::string_view tip,
                 std::string_view shortcut) {
    const bool clicked =
        button(name, {.icon = icon, .tip = tip, .shortcut = shortcut, .quiet = true});
    ImGui::SameLine(0, 0);
    return clicked;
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

void FileMenu::draw() {
    divider();
    if (menu_button("New", Icon::file, "Start with an empty grid", keys_of(Command::new_pattern))) {
        life_.workspace.clear();
    }
    if (menu_button("Open", Icon::folder, "Open a pattern, or drop one on the window",
                    keys_of(Command::open))) {
        ask_to_open(life_);
    }
    if (menu_button("Save", Icon::save, "Save the pattern to a file", keys_of(Command::save))) {
        ask_to_save(life_);
    }
    if (menu_button("Export", Icon::picture, "Make a picture or an animation", {})) {
        export_.open();
    }
    divider();
    draw_history();
    draw_description();
    export_.draw();
}

void FileMenu::draw_history() {
    const Status& status = life_.workspace.status();
    if (icon_button(Icon::undo, "Undo",
                    {.shortcut = keys_of(Command::undo), .enabled = status.can_undo})) {
        life_.workspace.undo();
    }
    ImGui::SameLine(0, px(2));
    if (icon_button(Icon::redo, "Redo",
                    {.shortcut = keys_of(Command::redo), .enabled = status.can_redo})) {
        life_.workspace.redo();
    }
}

void FileMenu::draw_description() const {
    const Description& description = *life_.workspace.status().description;
    if (description == Description{}) {
        return;
    }
    divider();
    const std::string_view name =
        description.name.empty() ? "About" : std::string_view{description.name};
    const float room = ImGui::GetContentRegionAvail().x - px(38);
    const bool clicked = button(name, {.icon = Icon::information,
                                       .tip = "Read about this pattern",
                                       .width = std::min(text_size(name).x + px(48), room),
                                       .quiet = true,
                                       .name = "About"});
    if (const Popover popover{"about", clicked, px(520)}) {
        heading(name);
        if (!description.author.empty()) {
            note(description.author);
        }
        if (!description.comments.empty()) {
            draw_comments(description.comments);
        }
    }
}

} // namespace tessera::ui

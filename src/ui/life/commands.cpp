#include "ui/life/commands.hpp"

#include <cmath>

namespace tessera::ui {

void ask_to_open(const LifeContext& life) {
    life.picker.ask({.title = "Open a pattern",
                     .chosen = [&workspace = life.workspace](const std::filesystem::path& file) {
                         workspace.open(file);
                     }});
}

void ask_to_save(const LifeContext& life) {
    const std::string& name = life.workspace.status().description->name;
    life.picker.ask({.title = "Save the pattern",
                     .purpose = FilePicker::Purpose::save,
                     .name = name.empty() ? "pattern" : name,
                     .extensions = {".rle", ".cells", ".lif", ".mc"},
                     .chosen = [&workspace = life.workspace](const std::filesystem::path& file) {
                         require_writable(workspace.status().rule, format_of(file));
                         workspace.save(file);
                     }});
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
        life.services.notices.inform("Select something to cut first. Ctrl+A selects everything.");
        return;
    }
    life.workspace.cut(
        [&window = life.services.window](const std::string& text) { window.set_clipboard(text); });
}

void paste_from_clipboard(const LifeContext& life) {
    life.workspace.paste(life.services.window.clipboard());
}

void roll_dice(Workspace& workspace) {
    Soup& soup = workspace.settings().soup;
    soup.seed = (soup.seed + 1) % Settings::max_seed;
    if (workspace.editor().selection().empty()) {
        workspace.fill_at_random();
    } else {
        workspace.editor().fill_selection(soup);
    }
}

void zoom_by(Workspace& workspace, int steps) {
    workspace.zoom(workspace.camera().size() / 2.0, std::pow(2.0, steps));
}

} // namespace tessera::ui

#include "ui/life/scripts/script_panel.hpp"

#include "support/files.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"

#include <algorithm>
#include <array>

namespace tessera::ui {
namespace {

/// Most scripts are done by then, before anybody could read their bar.
constexpr double unnoticed_seconds = 0.3;

/// As Golly's events have them.
std::string held_modifiers(bool counts_shift) {
    const ImGuiIO& io = ImGui::GetIO();
    const std::string names =
        fmt::format("{}{}{}", io.KeyAlt ? "alt" : "", io.KeyCtrl ? "ctrl" : "",
                    io.KeyShift && counts_shift ? "shift" : "");
    return names.empty() ? "none" : names;
}

/// Empty for a key that scripts do not hear of.
std::string key_event(const KeyPress& press) {
    constexpr std::array<std::pair<int, std::string_view>, 14> named{
        {{GLFW_KEY_SPACE, "space"},
         {GLFW_KEY_HOME, "home"},
         {GLFW_KEY_END, "end"},
         {GLFW_KEY_PAGE_UP, "pageup"},
         {GLFW_KEY_PAGE_DOWN, "pagedown"},
         {GLFW_KEY_INSERT, "insert"},
         {GLFW_KEY_DELETE, "delete"},
         {GLFW_KEY_BACKSPACE, "delete"},
         {GLFW_KEY_TAB, "tab"},
         {GLFW_KEY_ENTER, "return"},
         {GLFW_KEY_LEFT, "left"},
         {GLFW_KEY_RIGHT, "right"},
         {GLFW_KEY_UP, "up"},
         {GLFW_KEY_DOWN, "down"}}};
    for (const auto& [key, name] : named) {
        if (key == press.key) {
            return fmt::format("key {} {}", name, held_modifiers(true));
        }
    }
    if (press.key >= GLFW_KEY_F1 && press.key <= GLFW_KEY_F24) {
        return fmt::format("key f{} {}", press.key - GLFW_KEY_F1 + 1, held_modifiers(true));
    }
    if (press.key >= GLFW_KEY_A && press.key <= GLFW_KEY_Z) {
        return fmt::format("key {:c} {}", press.key - GLFW_KEY_A + 'a', held_modifiers(true));
    }
    // Shift is a part of what is typed, as in "key > none".
    const ImVector<ImWchar>& typed = ImGui::GetIO().InputQueueCharacters;
    const int character = typed.empty() ? press.key : typed[0];
    return character > ' ' && character <= '~'
               ? fmt::format("key {:c} {}", character, held_modifiers(typed.empty()))
               : "";
}

} // namespace

ScriptPanel::ScriptPanel(LifeContext life)
    : life_{life},
      model_{life.workspace,
             life.services.store,
             {.wake = [&window = life.services.window] { window.wake(); },
              .clipboard = [&window = life.services.window] { return window.clipboard(); },
              .set_clipboard = [&window = life.services.window](
                                   const std::string& text) { window.set_clipboard(text); }}} {
    life.actions[Command::run_script] = [this] { ask_for_script(); };
    life.actions[Command::script_console] = [this] {
        focus_field_ = model_.console_open = !model_.console_open;
    };
    life.actions[Command::script_folder] = [this] {
        create_private_folder(script::user_script_folder());
        life_.services.window.set_clipboard(script::user_script_folder().string());
        life_.workspace.notices().inform(
            fmt::format("Scripts in {} are among the commands. That path is on the clipboard.",
                        script::user_script_folder().string()));
    };
}

void ScriptPanel::ask_for_script() {
    life_.picker.ask({.title = "Run a script", .chosen = [this](const std::filesystem::path& file) {
                          model_.run_file(file);
                      }});
}

bool ScriptPanel::intercepts(Command command) {
    constexpr std::array harmless{Command::zoom_in,     Command::zoom_out,      Command::move_view,
                                  Command::grid_lines,  Command::side_panel,    Command::follow,
                                  Command::full_screen, Command::script_console};
    if (!running()) {
        return false;
    }
    if (command == Command::cancel) {
        model_.stop();
        return true;
    }
    if (!model_.listening() && std::ranges::count(harmless, command) == 0) {
        life_.workspace.notices().inform("A script is running. Esc stops it.");
        return true;
    }
    return model_.listening();
}

std::vector<NamedAction> ScriptPanel::known_scripts() {
    std::vector<NamedAction> actions;
    for (const std::filesystem::path& file : model_.known_scripts()) {
        actions.push_back({"Run " + file.filename().string(),
                           file.parent_path().filename().string(),
                           [this, file] { model_.run_file(file); }});
    }
    return actions;
}

void ScriptPanel::draw(Box& area) {
    if (model_.console_open) {
        draw_console(area.cut_bottom(std::min(px(190), area.height() / 2)));
    }
    if (running() && (model_.listening() || model_.seconds() > unnoticed_seconds)) {
        draw_bar(area.cut_bottom(ImGui::GetFrameHeight() + px(14)));
    }
}

void ScriptPanel::draw_dialogs(std::optional<Point> pointer) {
    const bool was_running = running();
    model_.update(pointer);
    if (model_.listening() && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        send_events(pointer);
    }
    dialogs_.draw();
    if (was_running || running()) {
        redraw_after(running() ? 0.1 : 0);
    }
    expose_value("script", running() ? "running" : "none");
}

void ScriptPanel::send_events(std::optional<Point> pointer) {
    // The middle button goes on moving the view.
    for (const auto& [button, name] :
         {std::pair{ImGuiMouseButton_Left, "left"}, std::pair{ImGuiMouseButton_Right, "right"}}) {
        bool& held = held_.at(static_cast<std::size_t>(button));
        if (pointer && ImGui::IsMouseClicked(button)) {
            held = true;
            model_.send(fmt::format("click {} {} {} {}", pointer->x, pointer->y, name,
                                    held_modifiers(true)));
        } else if (!ImGui::IsMouseDown(button) && std::exchange(held, false)) {
            model_.send(fmt::format("mup {}", name));
        }
    }
    if (const std::string event = input().key ? key_event(*input().key) : "";
        !event.empty() && !ImGui::GetIO().WantTextInput) {
        model_.send(event);
    }
}

void ScriptPanel::draw_bar(const Box& box) {
    const Pane pane{"script bar", box, bar_options(box)};
    if (button("Stop", {.icon = icons::close,
                        .tip = "End the script, and keep what it has made",
                        .shortcut = keys_of(Command::cancel),
                        .name = "Stop the script"})) {
        model_.stop();
    }
    ImGui::SameLine(0, px(12));
    label(shortened_to(model_.title(), box.width() / 4), colour.muted);
    ImGui::SameLine(0, px(12));
    label(shortened_to(model_.shown().substr(0, model_.shown().find('\n')),
                       ImGui::GetContentRegionAvail().x));
    expose_value("script shows", model_.shown());
}

void ScriptPanel::draw_console(Box box) {
    const Box entry = box.cut_bottom(ImGui::GetFrameHeight() + px(14));
    {
        const Pane pane{"console", box, {.padding = {px(14), px(8)}, .scrolls = true}};
        const FontScope font{Font::small};
        const std::string& printed = model_.console();
        if (printed.empty()) {
            note("What scripts print appears here. Type a line of Lua, such as g.getpop() or "
                 "tessera.identify().kind");
        } else {
            ImGui::PushTextWrapPos();
            ImGui::TextUnformatted(printed.data(), printed.data() + printed.size());
            ImGui::PopTextWrapPos();
        }
        if (std::exchange(console_length_, printed.size()) != printed.size()) {
            ImGui::SetScrollHereY(1);
            redraw_after(0);
        }
    }
    const Pane pane{"console entry", entry, bar_options(entry)};
    draw_entry();
    ImGui::SameLine();
    if (icon_button(icons::copy, "Copy the console")) {
        life_.services.window.set_clipboard(model_.console());
    }
    ImGui::SameLine(0, px(2));
    if (icon_button(icons::trash, "Clear the console")) {
        model_.clear_console();
    }
    ImGui::SameLine(0, px(2));
    model_.console_open &= !icon_button(icons::close, "Close the console",
                                        {.shortcut = keys_of(Command::script_console)});
}

void ScriptPanel::draw_entry() {
    const bool keyboard_free =
        !model_.listening() && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (keyboard_free && !ImGui::IsWindowAppearing() && std::exchange(focus_field_, false)) {
        start_typing();
        redraw_after(0);
    }
    // A field that is being typed into keeps its own text, so a recalled line needs another.
    ImGui::PushID(field_number_);
    const TextEdit edit =
        text_field("Lua", line_, "A line of Lua",
                   ImGui::GetContentRegionAvail().x - 3 * ImGui::GetFrameHeight() - px(14),
                   FocusKind::text_with_list);
    ImGui::PopID();
    expose_value("console typing", edit.active ? "yes" : "no");
    const int step = edit.active && input().key ? static_cast<int>(input().key->arrow().y) : 0;
    if (step != 0) {
        recalled_ = std::clamp(recalled_ - step, 0, static_cast<int>(typed_.size()));
        line_ = recalled_ > 0 ? *(typed_.end() - recalled_) : "";
        ++field_number_;
    } else if (edit.entered && !line_.empty() &&
               life_.workspace.notices().attempt([&] { model_.run_line(line_); })) {
        typed_.push_back(std::exchange(line_, {}));
        recalled_ = 0;
    }
    if (running() && has_keyboard_ && input().key && input().key->key == GLFW_KEY_ESCAPE) {
        model_.stop();
    }
    // A dialog, or a script that listens, only borrows the keyboard.
    const bool had_keyboard = std::exchange(has_keyboard_, edit.active);
    if (had_keyboard && model_.listening()) {
        stop_typing();
    }
    focus_field_ |= step != 0 || edit.entered || (had_keyboard && !keyboard_free);
    // What is typed ahead is for the next line, and must not be taken for commands.
    if (keyboard_free &&
        (focus_field_ || (edit.active && running() && model_.seconds() < unnoticed_seconds))) {
        hold_input();
    }
}

} // namespace tessera::ui

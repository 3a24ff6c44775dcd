#include "ui/shell/shell.hpp"

#include "ui/shell/frame.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <array>

namespace tessera::ui {
namespace {

constexpr std::array tab_commands{Command::life_tab, Command::twenty48_tab, Command::slide_tab};

/// A glider.
void draw_logo() {
    ImGui::Dummy({px(24), ImGui::GetFrameHeight()});
    for (const ImVec2 cell : std::array<ImVec2, 5>{{{0, -1}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}}) {
        const Box tile = Box::around(last_item().centre() + cell * px(7), {px(6), px(6)});
        ImGui::GetWindowDrawList()->AddRectFilled(tile.min, tile.max, colour::accent, px(1));
    }
}

void draw_shortcut(const HelpLine& shortcut) {
    ImGui::TableNextColumn();
    text(shortcut.keys, colour::accent);
    ImGui::TableNextColumn();
    text(shortcut.action);
}

} // namespace

Shell::Shell(Services services, std::vector<std::unique_ptr<Tab>> tabs)
    : services_{services}, tabs_{std::move(tabs)} {
    services_.store.load("tab", [&](std::string_view name) { show(name); });
}

void Shell::show(std::string_view name) {
    for (std::size_t index = 0; index < tabs_.size(); ++index) {
        if (tabs_[index]->name() == name) {
            current_ = index;
        }
    }
}

bool Shell::update(bool window_visible) {
    for (std::size_t index = 0; index < tabs_.size(); ++index) {
        if (index != current_ || !window_visible) {
            tabs_[index]->idle();
        }
    }
    std::vector<Notice> news = services_.notices.take();
    for (Notice& notice : news) {
        toasts_.add(std::move(notice));
    }
    return !news.empty();
}

void Shell::draw() {
    if (input().key && !keyboard_taken_ && !ImGui::GetIO().WantTextInput) {
        handle_key(*input().key);
    }
    if (!input().dropped.empty()) {
        current_ = 0;
    }
    Box area{{}, ImGui::GetIO().DisplaySize};
    if (!tabs_[current_]->immersive()) {
        draw_bar(area.cut_top(px(44)));
    }
    tabs_[current_]->draw(area);
    draw_help();
    toasts_.draw(area);
    expose_value("tab", tabs_[current_]->name());
    keyboard_taken_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

void Shell::save() {
    for (const auto& tab : tabs_) {
        tab->save();
    }
    services_.store.save("tab", tabs_[current_]->name());
}

void Shell::handle_key(const KeyPress& press) {
    const std::optional<Command> command = command_for(press, tabs_[current_]->scope());
    if (command == Command::help) {
        help_open_ = true;
    } else if (command == Command::quit) {
        glfwSetWindowShouldClose(services_.window.native(), GLFW_TRUE);
    } else if (const auto* const tab = std::ranges::find(tab_commands, command);
               tab != tab_commands.end()) {
        current_ = static_cast<std::size_t>(tab - tab_commands.begin());
    } else if (command) {
        services_.notices.attempt([&] { tabs_[current_]->on_command(*command, press); });
    }
}

void Shell::draw_bar(const Box& box) {
    PaneOptions options = bar_options(box);
    options.background = colour::backdrop;
    const Pane pane{"tabs", box, options};
    draw_logo();
    {
        const FontScope font{Font::bold};
        ImGui::SameLine();
        label("Tessera");
        for (std::size_t index = 0; index < tabs_.size(); ++index) {
            ImGui::SameLine(0, px(index == 0 ? 24 : 4));

            if (button(tabs_[index]->name(), {.shortcut = keys_of(tab_commands.at(index)),
                                              .width = px(72),
                                              .selected = index == current_,
                                              .quiet = true})) {
                current_ = index;
            }
        }
    }
    tabs_[current_]->draw_menu();
    ImGui::SameLine(box.width() - px(42));
    if (icon_button(Icon::help, "Help",
                    {.tip = "Keys and mouse", .shortcut = keys_of(Command::help)})) {
        help_open_ = true;
    }
}

void Shell::draw_help() {
    const Dialog dialog{"Keys and mouse", help_open_, px(860)};
    if (!dialog) {
        return;
    }
    std::vector<HelpLine> all = tabs_[current_]->gestures();
    std::ranges::move(key_help(tabs_[current_]->scope()), std::back_inserter(all));
    const FontScope font{Font::small};
    if (ImGui::BeginTable("shortcuts", 4)) {
        for (const float weight : {2.0F, 3.0F, 2.0F, 3.0F}) {
            ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, weight);
        }
        const std::size_t rows = (all.size() + 1) / 2;
        for (std::size_t row = 0; row < rows; ++row) {
            draw_shortcut(all[row]);
            draw_shortcut(row + rows < all.size() ? all[row + rows] : HelpLine{});
        }
        ImGui::EndTable();
    }
}

} // namespace tessera::ui

#include "ui/shell/shell.hpp"

#include "platform/page.hpp"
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
        fill_box(Box::around(last_item().centre() + cell * px(7), {px(6), px(6)}), colour.accent,
                 px(1));
    }
}

void draw_shortcut(const HelpLine& shortcut) {
    ImGui::TableNextColumn();
    text(shortcut.keys, colour.accent);
    ImGui::TableNextColumn();
    text(shortcut.action);
}

} // namespace

Shell::Shell(Services services, const WindowSettings& settings, std::vector<Page> pages)
    : services_{services}, settings_{settings}, pages_{std::move(pages)} {
    services_.store.load("tab", [&](std::string_view name) { show(name); });
    tell_tabs_of_projector();
}

void Shell::tell_tabs_of_projector() {
    for (const Page& page : pages_) {
        page.tab->set_projector(settings_.projector);
    }
}

void Shell::show(std::string_view name) {
    for (std::size_t index = 0; index < pages_.size(); ++index) {
        if (pages_[index].tab->name() == name) {
            current_ = index;
        }
    }
}

void Shell::open_link(std::string_view address, bool at_launch) {
    services_.notices.attempt([&] {
        const Link link = read_link(address);
        if (link.has_world()) {
            current_ = 0;
            tab().open_link(link, at_launch);
        }
        if (link.game) {
            show(link.game == Link::Game::slide ? "Slide" : "2048");
            tab().open_link(link, at_launch);
        }
    });
}

bool Shell::update(bool window_visible) {
    for (std::size_t index = 0; index < pages_.size(); ++index) {
        if (index != current_ || !window_visible) {
            pages_[index].tab->idle();
        }
    }
    bool news = false;
    const auto collect = [&](Notices& notices, const Tab* owner) {
        if (notices.take_retraction()) {
            toasts_.drop_problems(owner);
            news = true;
        }
        for (Notice& notice : notices.take()) {
            toasts_.add(std::move(notice), owner);
            news |= owner == nullptr || owner == &tab();
        }
    };
    collect(services_.notices, nullptr);
    for (const Page& page : pages_) {
        collect(page.notices, page.tab.get());
    }
    return news;
}

void Shell::draw() {
    if (input().key && !keyboard_taken_ && !ImGui::GetIO().WantTextInput) {
        if (const std::optional<Command> command = command_for(*input().key, tab().scope())) {
            perform(*command, *input().key);
        }
    }
    if (!input().dropped.empty()) {
        current_ = 0;
    }
    if (input().link) {
        open_link(*input().link);
    }
    tab().begin_frame();
    Box area{{}, ImGui::GetIO().DisplaySize};
    if (!tab().immersive() && !services_.window.embedded()) {
        draw_bar(area.cut_top(bar_height(44)));
    }
    tab().draw(area);
    for (const Command command : tab().take_requests()) {
        perform(command);
    }
    if (const std::optional<NamedAction> action = palette_.draw()) {
        redraw_after(0);
        pages_[current_].notices.attempt(action->act);
    }
    draw_help();
    toasts_.draw(area, tab());
    expose_value("tab", tab().name());
    if constexpr (platform::in_browser) {
        if (std::string summary = tab().summary(); summary != summary_) {
            summary_ = std::move(summary);
            platform::ask_page("setStatus", summary_);
        }
    }
    keyboard_taken_ = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

void Shell::save() {
    for (const Page& page : pages_) {
        page.tab->save();
    }
    settings_.placement = services_.window.placement();
    settings_.save(services_.store);
    services_.store.save("tab", tab().name());
}

void Shell::perform(Command command, const KeyPress& press) {
    redraw_after(0);
    const bool pastes = command == Command::paste || command == Command::open_clipboard ||
                        command == Command::paste_deal;
    if (const std::string pasted = pastes ? services_.window.clipboard() : ""; is_link(pasted)) {
        open_link(pasted);
    } else if (command == Command::help) {
        help_open_ = true;
    } else if (command == Command::find_command) {
        std::vector<NamedAction> actions;
        for (const Command named : named_commands(tab().scope())) {
            actions.push_back({std::string{name_of(named)}, std::string{keys_of(named)},
                               [this, named] { perform(named); }});
        }
        std::ranges::move(tab().named_actions(), std::back_inserter(actions));
        palette_.open(std::move(actions));
    } else if (command == Command::projector) {
        settings_.toggle_projector();
        tell_tabs_of_projector();
    } else if (command == Command::quit) {
        services_.window.close();
    } else if (const auto place = std::ranges::find(tab_commands, command);
               place != tab_commands.end()) {
        current_ = static_cast<std::size_t>(place - tab_commands.begin());
    } else {
        // The Life tab has the thread that runs the shaders.
        current_ = command == Command::measure_gpu ? 0 : current_;
        pages_[current_].notices.attempt([&] { tab().on_command(command, press); });
    }
}

void Shell::draw_bar(const Box& box) {
    PaneOptions options = bar_options(box);
    options.background = colour.backdrop;
    Box rest = box;
    // A phone has no margins to spare.
    options.padding.x = px(phone_window() ? 2 : 10);
    const float margin = px(phone_window() ? 0 : 8);
    const Box corner = rest.cut_right(2 * (ImGui::GetFrameHeight() + px(3) + margin) + px(2));
    {
        const Pane pane{"tabs", rest, options};
        draw_tab_buttons();
        tab().draw_menu();
    }
    options.padding.x = margin;
    const Pane pane{"window menu", corner, options};
    draw_appearance();
    ImGui::SameLine(0, px(2));
    if (icon_button(icons::help, "Help",
                    {.tip = "The rules, keys and mouse", .shortcut = keys_of(Command::help)})) {
        help_open_ = true;
    }
}

void Shell::draw_tab_buttons() {
    phone_window() ? ImGui::Dummy({}) : draw_logo();
    const FontScope font{Font::bold};
    // The name of the program gives way to that of the pattern.
    if (ImGui::GetIO().DisplaySize.x >= px(1080)) {
        ImGui::SameLine();
        label("Tessera");
    }
    for (std::size_t index = 0; index < pages_.size(); ++index) {
        const float gap = index == 0 && !narrow_window() ? px(24) : px(4);
        ImGui::SameLine(0, phone_window() ? 0 : gap);
        if (button(pages_[index].tab->name(), {.shortcut = keys_of(tab_commands.at(index)),
                                               .width = px(narrow_window() ? 56 : 72),
                                               .selected = index == current_,
                                               .quiet = true})) {
            current_ = index;
        }
    }
}

void Shell::draw_appearance() {
    const bool clicked = icon_button(icons::contrast, "Appearance",
                                     {.tip = "Dark or light, the size of text, and a projector"});
    const Popover popover{"appearance", clicked, px(280)};
    if (!popover) {
        return;
    }
    heading("Look");
    segmented(std::array<std::string_view, 2>{"Dark", "Light"}, settings_.look);

    heading("Text size");
    const float width = share_of_line(WindowSettings::text_percents.size());
    for (const int percent : WindowSettings::text_percents) {
        if (percent != WindowSettings::text_percents.front()) {
            ImGui::SameLine();
        }
        if (button(fmt::format("{}%", percent),
                   {.width = width, .selected = percent == settings_.text_percent})) {
            settings_.text_percent = percent;
        }
    }
    ImGui::Dummy({});
    if (bool on = settings_.projector; toggle("Set up for a projector", on)) {
        perform(Command::projector);
    }
    tooltip("Light, plain cells, large text, and the counts, marks and explanations");
    if (const float scale = wanted_theme().scale;
        scale < settings_.wanted_scale(services_.window)) {
        note(fmt::format("This window has room for {:.0f}%. Make it larger for more.",
                         100 * scale / services_.window.scale()));
    }
}

void Shell::draw_help() {
    const Dialog dialog{"Help", help_open_, px(860)};
    if (!dialog) {
        return;
    }
    const std::string_view primer = tab().primer_name();
    if (!primer.empty()) {
        segmented(std::array<std::string_view, 2>{primer, "Keys and mouse"}, help_on_keys_);
    }
    if (primer.empty() || help_on_keys_) {
        draw_keys();
    } else if (tab().draw_primer()) {
        help_open_ = false;
    }
    if (button("Measure my GPU",
               {.tip = "Check and time the shaders on this device", .quiet = true})) {
        help_open_ = false;
        perform(Command::measure_gpu);
    }
}

void Shell::draw_keys() {
    std::vector<HelpLine> all = tab().gestures();
    std::ranges::move(key_help(tab().scope()), std::back_inserter(all));
    all.push_back({"Tab, arrows, Enter", "Go to a control, work it"});
    const FontScope font{Font::small};
    const int abreast = phone_window() ? 1 : 2;
    if (ImGui::BeginTable("shortcuts", 2 * abreast)) {
        for (int column = 0; column < 2 * abreast; ++column) {
            ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch,
                                    column % 2 == 0 ? 2 : 3);
        }
        const std::size_t rows = (all.size() + abreast - 1) / abreast;
        all.resize(rows * abreast);
        for (std::size_t row = 0; row < rows; ++row) {
            for (std::size_t index = row; index < all.size(); index += rows) {
                draw_shortcut(all[index]);
            }
        }
        ImGui::EndTable();
    }
}

} // namespace tessera::ui

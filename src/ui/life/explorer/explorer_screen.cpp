#include "ui/life/explorer/explorer_screen.hpp"

#include "rules/rule_sentence.hpp"
#include "ui/life/commands.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tessera::ui {

ExplorerScreen::ExplorerScreen(const LifeContext& life) : life_{life} {
    life.actions[Command::explore_rules] = [this] {
        if (!tiles_) {
            tiles_.emplace(model_);
        }
        model_.open();
    };
}

bool ExplorerScreen::intercepts(Command command) {
    if (!model_.is_open()) {
        return false;
    }
    switch (command) {
    case Command::cancel:
    case Command::explore_rules:
        model_.close();
        break;
    case Command::undo:
    case Command::step_back:
        model_.go_back();
        break;
    case Command::run:
        pace_.running = !pace_.running;
        break;
    case Command::faster:
        pace_.faster();
        break;
    case Command::slower:
        pace_.slower();
        break;
    case Command::step:
        pace_.running = false;
        tiles_->step();
        break;
    case Command::reset:
        tiles_->restart(life_.workspace.settings().style);
        break;
    case Command::random_fill:
        model_.next_soup();
        break;
    case Command::move_view:
        model_.turn_to(model_.page() +
                       static_cast<std::size_t>(std::lround(input().key->arrow().x)));
        break;
    case Command::full_screen:
        return false;
    default:
        model_.close();
        return false;
    }
    return true;
}

void ExplorerScreen::follow_model() {
    if (tiles_->out_of_date()) {
        tiles_->restart(life_.workspace.settings().style);
        pace_.running = true;
    }
}

void ExplorerScreen::draw(Box area) {
    model_.update();
    life_.workspace.navigator().look_away();
    const std::uint64_t revision = model_.revision();
    follow_model();
    for (int steps = pace_.steps_due(ImGui::GetTime()); steps > 0; --steps) {
        tiles_->step();
    }
    const float second_line = phone_window() ? ImGui::GetFrameHeightWithSpacing() : 0;
    draw_bar(area.cut_top(bar_height(46) + second_line));
    const float panel_width = std::clamp(2 * std::floor(area.width() / 10), px(200), px(340));
    const float panel_height = std::min(px(model_.has_pattern() ? 222 : 190), area.height() / 2);
    draw_present(phone_window() ? area.cut_bottom(std::floor(panel_height))
                                : area.cut_right(panel_width));
    draw_caption(area.cut_top(ImGui::GetFrameHeight() + px(8) +
                              (model_.pages().size() > 3 ? second_line : 0)));
    // One of those may have changed what is on offer.
    follow_model();
    draw_offers(area);

    if (pace_.running) {
        redraw_after(pace_.seconds_to_next_step());
    }
    if (model_.revision() != revision || !model_.is_open()) {
        redraw_after(1 / frames_per_second);
    } else if (model_.busy()) {
        redraw_after(0.05);
    }
    if (widget_map_wanted()) {
        expose_value("explored rule", with_letters(model_.rule()));
    }
}

void ExplorerScreen::draw_bar(const Box& box) {
    Box first_line = box;
    const Pane pane{"explorer bar", box, bar_options(first_line.cut_top(bar_height(46)))};
    if (!narrow_window()) {
        const FontScope font{Font::bold};
        ImGui::Dummy({});
        ImGui::SameLine(0, px(4));
        label("Rule explorer");
        divider();
    }
    if (button("Back", {.icon = icons::left,
                        .tip = "To the rule before",
                        .shortcut = keys_of(Command::step_back),
                        .enabled = model_.can_go_back(),
                        .quiet = true})) {
        model_.go_back();
    }
    divider();
    command_button(life_, pace_.running ? icons::pause : icons::play,
                   pace_.running ? "Pause" : "Run", Command::run);
    ImGui::SameLine(0, px(2));
    command_button(life_, icons::restart, "Start again", Command::reset);
    ImGui::SameLine(0, px(2));
    command_button(life_, icons::dice, "Another soup", Command::random_fill);
    ImGui::SameLine(0, px(2));
    const std::string keys =
        fmt::format("{} and {}", keys_of(Command::faster), keys_of(Command::slower));
    if (button(fmt::format("{}/s", pace_.speed()), {.tip = "Generations a second, at most",
                                                    .shortcut = keys,
                                                    .width = px(60),
                                                    .quiet = true,
                                                    .name = "Speed"})) {
        pace_.next_speed();
    }
    if (!phone_window()) {
        divider();
        draw_view_buttons();
    }
    ImGui::SameLine(box.width() - ImGui::GetFrameHeight() - px(12));
    command_button(life_, icons::close, "Close the explorer", Command::cancel);
    if (phone_window()) {
        draw_view_buttons();
    }
}

void ExplorerScreen::draw_view_buttons() {
    struct ViewButton {
        RuleExplorer::View view;
        std::string_view label;
        Icon icon;
        std::string_view tip;
    };
    using enum RuleExplorer::View;
    for (const ViewButton& some : std::array<ViewButton, 4>{
             {{counts, "Counts", icons::none, "Change how many neighbours it takes"},
              {shapes, "Shapes", icons::none, "Change one arrangement of the neighbours"},
              {favourites, "Favourites", star_icon, "The rules that you have kept"},
              {surprises, "Surprise me", icons::bulb, "Look for lively rules further off"}}}) {
        if (some.view != counts) {
            ImGui::SameLine(0, px(2));
        }
        if (button(some.label, {.icon = phone_window() ? icons::none : some.icon,
                                .tip = some.tip,
                                .selected = model_.view() == some.view,
                                .quiet = true})) {
            model_.show(some.view);
        }
    }
}

void ExplorerScreen::draw_large_picture(Box& panel) {
    const float margin = px(14);
    const float room = phone_window() ? std::min(panel.width() * 0.45F, panel.height())
                                      : std::min(panel.width(), panel.height() - px(290));
    const float side = 2 * std::floor(std::max(room - 2 * margin, px(64)) / 2);
    const Box frame =
        phone_window() ? panel.cut_right(side + 2 * margin) : panel.cut_top(side + margin);
    const Box picture = Box::at(frame.min + ImVec2{margin, margin}, {side, side});
    const Pane pane{"explored world", frame, {.background = 0, .padding = {}}};
    for (const Box& strip : {Box{frame.min, {frame.max.x, picture.min.y}},
                             Box{frame.min, {picture.min.x, frame.max.y}},
                             Box{{picture.max.x, frame.min.y}, frame.max},
                             Box{{frame.min.x, picture.max.y}, frame.max}}) {
        fill_box(strip, colour.panel);
    }
    tiles_->draw_picture(0, picture, colour.panel);
}

void ExplorerScreen::draw_present(Box box) {
    draw_large_picture(box);
    const Pane pane{"explored rule", box, {.scrolls = true}};
    const std::string spelling = with_letters(model_.rule());
    const std::string_view name = common_name_of(model_.rule());
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(3)});
    {
        // One line each, so that the buttons stay put from rule to rule.
        const FontScope font{Font::title};
        text(shortened_to(name.empty() ? "Unnamed rule" : std::string{name},
                          ImGui::GetContentRegionAvail().x));
    }
    text(shortened_to(spelling, ImGui::GetContentRegionAvail().x), colour.muted);
    tooltip(spelling);
    ImGui::PopStyleVar();
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ImGui::GetFontSize()});
    expose("outcome", last_item(), draw_outcome(last_item().min, model_.outcome(0)));
    tooltip("What becomes of this start. Ships are spaceships, which travel.");
    draw_choices();
    note(rule_sentence(model_.rule()));
}

void ExplorerScreen::draw_choices() {
    const float star_width = ImGui::GetFrameHeight() + px(2);
    if (button("Use this rule", {.tip = "Go on with your own cells, under this rule",
                                 .width = ImGui::GetContentRegionAvail().x - star_width - px(6),
                                 .primary = true})) {
        model_.use_rule();
    }
    ImGui::SameLine(0, px(6));
    const bool kept = model_.is_favourite(model_.rule());
    if (button(kept ? "Drop from the favourites" : "Keep as a favourite",
               {.icon = star_icon, .selected = kept, .icon_only = true, .name = "Favourite"})) {
        model_.toggle_favourite();
    }
    if (!model_.has_pattern()) {
        return;
    }
    heading("Start from");
    if (RuleExplorer::Start start = model_.start();
        segmented(std::array<std::string_view, 2>{"A soup", "My cells"}, start)) {
        model_.start_from(start);
    }
    if (bool keep = model_.keeps_pattern(); toggle("Keep mine working", keep)) {
        model_.keep_pattern(keep);
    }
    tooltip("Show only the rules in which your pattern does just what it does now");
}

void ExplorerScreen::draw_caption(const Box& box) {
    const Pane pane{"explorer caption", box, {.background = 0, .padding = {px(14), px(5)}}};
    const FontScope font{Font::small};
    const std::vector<RulePage>& pages = model_.pages();
    if (pages.size() == 1) {
        ImGui::SetCursorPosY(px(12));
        text(model_.caption(), colour.muted);
        return;
    }
    const std::size_t page = model_.page();
    const float width = std::min(px(100), share_of_line(phone_window() ? 3 : 6));
    // Six at a time, which is all of them for shapes.
    const std::size_t first =
        pages.size() <= 6 ? 0 : std::min(page - std::min<std::size_t>(page, 2), pages.size() - 6);
    std::size_t chosen = page;
    for (std::size_t index = first; index < std::min(first + 6, pages.size()); ++index) {
        if (index > first && (!phone_window() || index != first + 3)) {
            ImGui::SameLine(0, px(2));
        }
        if (button(pages[index].title,
                   {.width = width, .selected = index == page, .quiet = true})) {
            chosen = index;
        }
    }
    model_.turn_to(chosen);
}

void ExplorerScreen::draw_offers(const Box& box) {
    const Pane pane{
        "explorer sheet", box, {.background = 0, .padding = {px(8), 0}, .scrolls = true}};
    if (const std::optional<double> progress = model_.progress()) {
        progress_bar(*progress);
    } else if (model_.offers().empty() && model_.pages().size() > 1) {
        note(model_.caption());
    } else if (const std::optional<Rule> clicked = tiles_->draw_offers()) {
        model_.move_to(*clicked);
    }
}

} // namespace tessera::ui

#include "ui/life/teaching/guide_panel.hpp"

#include "automaton/family.hpp"
#include "ui/life/rule/rule_controls.hpp"
#include "ui/life/teaching/legend.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {

GuidePanel::GuidePanel(LifeContext life) : workspace_{life.workspace}, guide_{life.workspace} {
    life.actions[Command::tour] = [this] { guide_.start(Guide::Course::tour); };
    life.actions[Command::challenges] = [this] { guide_.start(Guide::Course::challenges); };
}

void GuidePanel::draw(Box box) {
    const bool touring = guide_.course() == Guide::Course::tour;
    const std::size_t page = guide_.page();
    const std::string_view title = touring ? tour_steps()[page].title : challenges()[page].title;
    expose_value("guide", fmt::format("{}{}", title, guide_.done() ? ": done" : ""));
    expose_value("guide ready", guide_.ready() ? "yes" : "no");
    if (!guide_.ready()) {
        redraw_after(0.02);
    }
    const Box head = box.cut_top(ImGui::GetFrameHeight() + px(12));
    // In a tall window the buttons stay near the text.
    const Box body = box.cut_top(std::min(box.height() - head.height() - px(4), px(400)));
    {
        const Pane pane{"guide", body, {.padding = {px(14), px(2)}, .scrolls = true}};
        touring ? draw_tour_step() : draw_challenge();
    }
    {
        const Pane pane{"guide buttons", box, {.padding = {px(14), px(6)}}};
        touring ? draw_tour_buttons() : draw_challenge_buttons();
    }
    const Pane pane{"guide title", head, {.padding = {px(14), px(8)}}};
    draw_title(title, touring ? tour_steps().size() : challenges().size());
}

void GuidePanel::draw_title(std::string_view title, std::size_t pages) {
    {
        const FontScope font{Font::bold};
        label(title);
    }
    ImGui::SameLine();
    label(fmt::format("{} of {}", guide_.page() + 1, pages), colour.muted);
    ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::GetFrameHeight() - px(10));
    if (icon_button(icons::close, "Leave the guide", {.tip = "Back to what was open before"})) {
        guide_.leave();
    }
}

void GuidePanel::draw_tour_step() {
    const TourStep& step = tour_steps()[guide_.page()];
    text(step.lesson);
    if (!step.task.empty()) {
        text(guide_.done() ? step.praise : step.task, Font::bold,
             guide_.done() ? colour.text : colour.accent);
    }
    draw_rule_switches();
    draw_legend(workspace_);
}

void GuidePanel::draw_challenge() {
    const Challenge& challenge = challenges()[guide_.page()];
    text(challenge.task);
    if (const std::optional<Verdict>& verdict = guide_.verdict()) {
        const std::string words = (verdict->solved ? "Solved! " : "Not yet. ") + verdict->words;
        text(words, Font::bold, verdict->solved ? colour.accent : colour.text);
        expose_value("verdict", words);
    }
    if (hinting_) {
        note(challenge.hint);
    }
    draw_rule_switches();
    draw_challenge_list();
}

void GuidePanel::draw_challenge_list() {
    constexpr std::size_t across = 6;
    const auto count = std::ranges::count_if(
        challenges(), [&](const Challenge& some) { return guide_.solved(some); });
    ImGui::Dummy({});
    note(fmt::format("{} of {} solved", count, challenges().size()));
    const float width = share_of_line(across);
    for (std::size_t page = 0; page < challenges().size(); ++page) {
        const Challenge& challenge = challenges()[page];
        const bool solved = guide_.solved(challenge);
        if (page % across != 0) {
            ImGui::SameLine();
        }
        if (button(std::to_string(page + 1), {.icon = solved ? icons::check : icons::none,
                                              .tip = challenge.title,
                                              .width = width,
                                              .selected = page == guide_.page(),
                                              .icon_only = solved,
                                              .name = challenge.title})) {
            turn_to(page);
        }
    }
}

void GuidePanel::draw_rule_switches() {
    const auto* const present = family_as<BlockRule>(workspace_.status().rule);
    if (!guide_.scene().has_rule_switches || present == nullptr) {
        return;
    }
    if (BlockRule rule = *present; count_toggles(rule, false)) {
        guide_.change_rule({rule});
    }
}

void GuidePanel::draw_tour_buttons() {
    const std::size_t page = guide_.page();
    const bool last = page + 1 == tour_steps().size();
    const float width = share_of_line(3);
    if (button("Back", {.width = width, .enabled = page > 0, .name = "Tour back"})) {
        turn_to(page - 1);
    }
    ImGui::SameLine();
    if (!last) {
        ImGui::Dummy({width, 0});
    } else if (button("Finish", {.tip = "Stay here and play", .width = width})) {
        guide_.finish();
    }
    ImGui::SameLine();
    const bool onwards = button(last ? "Challenges" : "Next",
                                {.width = width, .primary = guide_.done(), .name = "Tour onwards"});
    prefer_focus();
    if (onwards && last) {
        guide_.start(Guide::Course::challenges);
    } else if (onwards) {
        turn_to(page + 1);
    }
}

void GuidePanel::draw_challenge_buttons() {
    const std::size_t page = guide_.page();
    const bool last = page + 1 == challenges().size();
    if (button("Start again", {.icon = icons::restart, .icon_only = true})) {
        turn_to(page);
    }
    ImGui::SameLine();
    if (button("Hint", {.icon = icons::bulb, .selected = hinting_, .icon_only = true})) {
        hinting_ = !hinting_;
    }
    ImGui::SameLine();
    const float width = share_of_line(2);
    if (button("Check", {.tip = "The engine runs what you have made",
                         .width = width,
                         .primary = !guide_.done()})) {
        guide_.check();
    }
    prefer_focus();
    ImGui::SameLine();
    if (button(last ? "Finish" : "Next",
               {.width = width, .primary = guide_.done(), .name = "Next challenge"})) {
        last ? guide_.leave() : turn_to(page + 1);
    }
}

void GuidePanel::turn_to(std::size_t page) {
    // The next task needs Space and Enter.
    drop_focus();
    hinting_ = false;
    guide_.turn_to(page);
}

} // namespace tessera::ui

#include "ui/games/daily_dialog.hpp"

#include "ui/games/stage.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {

std::optional<DailyDialog::Wish> DailyDialog::draw(const std::function<Page()>& make_page) {
    const Dialog dialog{"The deal of the day", open_, px(420)};
    if (!dialog) {
        return std::nullopt;
    }
    const Page page = make_page();
    note("The same for everybody. Finish it on its day, without help, to add to your streak.");
    const games::Streak streak = games::streak_of(page.days, page.today);
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(56)});
    draw_scoreboard(last_item(),
                    {{"Streak", games::count_of(streak.present, "day")},
                     {"Longest", games::count_of(streak.longest, "day")},
                     {"Played", games::count_of(std::ssize(page.days), "day")}},
                    colour.control);
    draw_calendar(page);

    fact(day_ == page.today ? "Today" : games::day_text(day_), page.mode);
    const bool done = !page.result.empty();
    fact("Par", page.par);
    tooltip("What the computer gets on this deal by playing simply");
    fact("You", done ? page.result : "no result yet");
    const float half = share_of_line(2);
    std::optional<Wish> wish;
    if (button(page.practice ? "Practise" : "Play",
               {.icon = icons::play, .width = half, .primary = !done, .name = "Play the day"})) {
        wish = Wish::play;
        open_ = false;
    }
    prefer_focus();
    ImGui::SameLine();
    if (button("Copy result",
               {.icon = icons::copy, .width = half, .enabled = done, .primary = done})) {
        wish = Wish::copy;
    }
    return wish;
}

void DailyDialog::draw_calendar(const Page& page) {
    const games::Month month = games::Month::of(month_);
    const Box bar = Box::at(ImGui::GetCursorScreenPos(),
                            {ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
    draw_text(bar.centre() - text_size(month.name) * 0.5F, colour.text, month.name);
    expose("month", bar, month.name);
    for (const int later : {-1, 1}) {
        const games::Day first = games::Month::of(month_, later).first;
        if (later > 0) {
            ImGui::SameLine(0, bar.width() - 2 * last_item().width());
        }
        if (icon_button(later > 0 ? icons::right : icons::left,
                        later > 0 ? "Next month" : "Month before",
                        {.enabled = games::is_day(first) && first <= page.today})) {
            month_ = first;
        }
    }

    constexpr std::array weekdays{"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"};
    constexpr int week = weekdays.size();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(3), px(3)});
    const ImVec2 size{share_of_line(week), ImGui::GetFrameHeight() - px(2)};
    for (const std::string_view weekday : weekdays) {
        const FontScope font{Font::small};
        ImGui::Dummy({size.x, px(16)});
        draw_text(last_item().centre() - text_size(weekday) * 0.5F, colour.muted, weekday);
        ImGui::SameLine();
    }
    ImGui::NewLine();
    // Always six weeks, so that the arrows stay under the pointer.
    for (int place = 0; place < 6 * week; ++place) {
        if (place % week != 0) {
            ImGui::SameLine();
        }
        const int offset = place - month.weekday;
        offset >= 0 && offset < month.days
            ? draw_day(month.first + static_cast<games::Day>(offset), page, size)
            : ImGui::Dummy(size);
    }
    ImGui::PopStyleVar();
}

void DailyDialog::draw_day(games::Day day, const Page& page, ImVec2 size) {
    const bool to_come = day > page.today;
    if (to_come) {
        ImGui::Dummy(size);
    } else if (hit_area(games::day_text(day), size, FocusKind::row)) {
        day_ = day;
    }
    const Box box = last_item();
    const bool played = page.days.contains(day);
    const bool on_time = played && page.days.at(day);
    expose(games::day_text(day), box, played ? "played" : "");
    ImU32 ink = to_come ? faded(colour.muted, 0.5F) : colour.text;
    if (played) {
        fill_box(box, faded(colour.accent, on_time ? 1 : 0.3F), px(6));
        tooltip(on_time ? "Played on its day" : "Played later");
        ink = on_time ? colour.on_accent : ink;
    } else if (!to_come) {
        fill_box(box, ImGui::IsItemHovered() ? colour.control_hovered : colour.control, px(6));
    }
    if (day == day_) {
        outline_box(box, colour.text, px(6), px(2));
    }
    const std::string number = std::to_string(day % 100);
    draw_text(box.centre() - text_size(number) * 0.5F, ink, number);
}

} // namespace tessera::ui

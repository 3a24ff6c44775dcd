#pragma once

#include "games/daily.hpp"
#include "ui/widgets/box.hpp"

namespace tessera::ui {

/// The streak, a calendar, and the par and the result of the day that is chosen in it.
class DailyDialog {
public:
    /// What there is to say of the chosen day, and of all days.
    struct Page {
        std::string mode;
        games::Day today = 0;
        /// As from Session::daily_days.
        std::map<games::Day, bool> days;
        std::string par;
        /// Empty if the day has none in this mode.
        std::string result;
        /// Another go would set no record.
        bool practice = false;
    };
    enum class Wish { play, copy };

    void open(games::Day today) {
        open_ = true;
        day_ = month_ = today;
    }
    [[nodiscard]] games::Day day() const { return day_; }
    [[nodiscard]] std::optional<Wish> draw(const std::function<Page()>& make_page);

private:
    void draw_calendar(const Page& page);
    void draw_day(games::Day day, const Page& page, ImVec2 size);

    bool open_ = false;
    games::Day day_ = 0;
    /// Any day of the month on show.
    games::Day month_ = 0;
};

} // namespace tessera::ui

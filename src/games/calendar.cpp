#include "games/calendar.hpp"

#include <fmt/format.h>

#include <array>
#include <chrono>
#include <ctime>

namespace tessera::games {
namespace {

namespace chrono = std::chrono;

chrono::year_month_day date_of(Day day) {
    return {chrono::year{static_cast<int>(day / 10'000)}, chrono::month{day / 100 % 100},
            chrono::day{day % 100}};
}

Day day_of(chrono::year_month_day date) {
    return static_cast<Day>(int{date.year()}) * 10'000 + unsigned{date.month()} * 100 +
           unsigned{date.day()};
}

} // namespace

Day today() {
    const std::time_t now = std::time(nullptr);
    const std::tm date = *std::localtime(&now);
    return static_cast<Day>((date.tm_year + 1900) * 10'000 + (date.tm_mon + 1) * 100 +
                            date.tm_mday);
}

std::string day_text(Day day) {
    return fmt::format("{}-{:02}-{:02}", day / 10'000, day / 100 % 100, day % 100);
}

bool is_day(std::uint64_t seed) {
    return seed >= 2000'01'01 && seed <= 9999'12'31 && date_of(static_cast<Day>(seed)).ok();
}

Day day_before(Day day) {
    return day_of(chrono::sys_days{date_of(day)} - chrono::days{1});
}

Month Month::of(Day day, int later) {
    constexpr std::array names{"January",   "February", "March",    "April",
                               "May",       "June",     "July",     "August",
                               "September", "October",  "November", "December"};
    const chrono::year_month month =
        date_of(day).year() / date_of(day).month() + chrono::months{later};
    const chrono::weekday opens_on{chrono::sys_days{month / 1}};
    return {fmt::format("{} {}", names.at(unsigned{month.month()} - 1), int{month.year()}),
            day_of(month / 1), static_cast<int>(unsigned{(month / chrono::last).day()}),
            static_cast<int>(opens_on.iso_encoding()) - 1};
}

} // namespace tessera::games

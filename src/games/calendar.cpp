#include "games/calendar.hpp"

#include <fmt/format.h>

#include <ctime>

namespace tessera::games {

Day today() {
    const std::time_t now = std::time(nullptr);
    const std::tm date = *std::localtime(&now);
    return static_cast<Day>((date.tm_year + 1900) * 10'000 + (date.tm_mon + 1) * 100 +
                            date.tm_mday);
}

std::string day_text(Day day) {
    return fmt::format("{}-{:02}-{:02}", day / 10'000, day / 100 % 100, day % 100);
}

} // namespace tessera::games

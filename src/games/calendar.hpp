#pragma once

#include <cstdint>
#include <string>

namespace tessera::games {

/// A day as the number that its digits make: 20260131. That is also the seed of its daily game.
using Day = std::uint32_t;

/// By the computer's clock and time zone.
[[nodiscard]] Day today();
/// "2026-01-31".
[[nodiscard]] std::string day_text(Day day);
/// Whether a seed is that of some day's game.
[[nodiscard]] bool is_day(std::uint64_t seed);
[[nodiscard]] Day day_before(Day day);

struct Month {
    /// The month of `day`, or one that is so many later.
    [[nodiscard]] static Month of(Day day, int later = 0);

    /// "January 2026".
    std::string name;
    Day first = 0;
    int days = 0;
    /// Of the first day, from 0 for Monday.
    int weekday = 0;
};

} // namespace tessera::games

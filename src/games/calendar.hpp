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

} // namespace tessera::games

#pragma once

#include "games/session.hpp"
#include "games/words.hpp"

#include <fmt/format.h>

namespace tessera::games {

struct Streak {
    /// Up to today, or up to yesterday while today's deal is still to be played.
    int present = 0;
    int longest = 0;

    bool operator==(const Streak&) const = default;
};

/// Counts days in a row that were played on time. `days` is as from Session::daily_days.
[[nodiscard]] inline Streak streak_of(const std::map<Day, bool>& days, Day today) {
    Streak streak;
    std::map<Day, int> runs;
    for (const auto& [day, on_time] : days) {
        runs[day] = on_time ? runs[day_before(day)] + 1 : 0;
        streak.longest = std::max(streak.longest, runs[day]);
    }
    streak.present = runs[today] > 0 ? runs[today] : runs[day_before(today)];
    return streak;
}

/// The deals of the days in the mode on show, and how the player did in them.
template <class Kind>
class Dailies {
public:
    /// The session must outlive this.
    explicit Dailies(const Session<Kind>& session) : session_{session} {}

    [[nodiscard]] typename Kind::Deal deal(Day day) const {
        return {.mode = session_.mode(), .seed = day};
    }
    [[nodiscard]] Streak streak() const {
        return streak_of(session_.daily_days(), session_.today());
    }

    [[nodiscard]] std::int64_t par(Day day) {
        const auto [known, is_new] = pars_.try_emplace(to_string(deal(day)));
        if (is_new) {
            known->second = static_cast<std::int64_t>(Kind::par(deal(day)));
        }
        return known->second;
    }

    [[nodiscard]] std::optional<typename Kind::Record> result(Day day) const {
        const auto& all = session_.results().dailies;
        return all.contains(day) ? std::optional{all.at(day).record} : std::nullopt;
    }

    /// "12 steps ahead of par".
    [[nodiscard]] std::string against_par(Day day, const typename Kind::Record& record) {
        const std::int64_t over = static_cast<std::int64_t>(Kind::points(record)) - par(day);
        return over == 0 ? "level with par"
                         : fmt::format("{} {} par", count_of(std::abs(over), Kind::unit),
                                       (over > 0) == Kind::more_is_better ? "ahead of" : "behind");
    }

    /// A few lines to show to others, which give no move away. Empty if the day has no result.
    [[nodiscard]] std::string report(Day day) {
        const auto record = result(day);
        if (!record) {
            return "";
        }
        const int days = day == session_.today() ? streak().present : 0;
        return fmt::format("Tessera {}, the deal of {} ({})\n{}: {}\n{}", Kind::title,
                           day_text(day), Kind::describe(session_.mode()), Kind::describe(*record),
                           against_par(day, *record),
                           days > 1 ? fmt::format("{} days in a row\n", days) : "");
    }

private:
    const Session<Kind>& session_;
    /// By the deal's text.
    std::map<std::string, std::int64_t> pars_;
};

} // namespace tessera::games

#include "games/slide/session.hpp"

#include "games/slide/staged_solver.hpp"
#include "games/words.hpp"

#include <fmt/format.h>

#include <cmath>

namespace tessera::games::slide {

std::uint64_t Kind::par(const Deal& deal) {
    const Board& goal = deal.mode.goal;
    const auto drag = closing_drag(goal);
    const Board last_by_clicks = drag ? moved(goal, {drag->to, drag->from}) : goal;
    return solve_in_stages(start(deal).board, last_by_clicks).size() + (drag ? 1 : 0);
}

std::string Kind::describe(const Mode& mode) {
    const auto order = order_of(mode.goal);
    return fmt::format("{}, {}", puzzle_name(mode),
                       order ? order_names.at(static_cast<std::size_t>(*order)) : "your own goal");
}

std::string Kind::describe(const Record& record) {
    return fmt::format("{} in {}", count_of(record.steps, unit), clock_text(record.seconds));
}

std::string puzzle_name(const Mode& mode) {
    return fmt::format("{}×{}, {}{}", mode.goal.shape().width, mode.goal.shape().height,
                       mode.goal.count(0) == 1 ? "one gap" : "two gaps",
                       mode.strict ? ", strict" : "");
}

std::string clock_text(double seconds) {
    const auto tenths = static_cast<std::int64_t>(seconds * 10);
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

std::optional<Record> average_of_five(const Results<Kind>& results) {
    std::vector<Record> five = results.latest;
    if (five.size() != 5) {
        return std::nullopt;
    }
    const auto mean_of_middle = [&](auto part) {
        std::ranges::sort(five, {}, part);
        return (static_cast<double>(five[1].*part) + five[2].*part + five[3].*part) / 3;
    };
    return Record{static_cast<int>(std::lround(mean_of_middle(&Record::steps))),
                  mean_of_middle(&Record::seconds)};
}

} // namespace tessera::games::slide

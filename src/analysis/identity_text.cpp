#include "analysis/identify.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <numeric>

namespace tessera {
namespace {

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// Such as "2 right, 1 up".
std::string move_in_words(Point move) {
    const std::string across =
        fmt::format("{} {}", std::abs(move.x), move.x > 0 ? "right" : "left");
    const std::string down = fmt::format("{} {}", std::abs(move.y), move.y > 0 ? "down" : "up");
    if (move.x != 0 && move.y != 0) {
        return across + ", " + down;
    }
    return move.x != 0 ? across : down;
}

std::string trend_in_words(const PopulationTrend& trend) {
    const std::string since =
        trend.since == 0 ? "from the start" : "after " + counted(trend.since, "generation");
    if (trend.growth != 0) {
        return fmt::format("{} {} every {}, {}", trend.growth > 0 ? "gains" : "loses",
                           counted(std::abs(trend.growth), "cell"),
                           counted(trend.period, "generation"), since);
    }
    return trend.period == 1 ? "steady " + since
                             : fmt::format("repeats every {} generations, {}", trend.period, since);
}

void add_cycle_findings(std::vector<Finding>& found, const Cycle& cycle) {
    found.push_back({"Period", std::to_string(cycle.period)});
    if (cycle.displacement != Point{}) {
        found.push_back({"Moves", move_in_words(cycle.displacement)});
        found.push_back({"Speed", cycle.speed()});
    }
    found.push_back(
        {"Cells", cycle.min_population == cycle.max_population
                      ? std::to_string(cycle.min_population)
                      : fmt::format("{} to {}", cycle.min_population, cycle.max_population)});
    found.push_back({"Heat", fmt::format("{:.1f}", cycle.heat)});
    if (cycle.apgcode) {
        found.push_back({"apgcode", *cycle.apgcode});
    }
}

} // namespace

std::string_view name_of(PatternKind kind) {
    constexpr std::array names{"still life", "oscillator", "spaceship", "dies", "unknown"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string Cycle::speed() const {
    const Coordinate major = std::max(std::abs(displacement.x), std::abs(displacement.y));
    const Coordinate minor = std::min(std::abs(displacement.x), std::abs(displacement.y));
    if (major == 0) {
        return {};
    }
    const Coordinate common = std::gcd(std::gcd(major, minor), period);
    const std::string per_time = period == common ? "c" : fmt::format("c/{}", period / common);
    if (minor != 0 && minor != major) {
        return fmt::format("({},{}){} oblique", major / common, minor / common, per_time);
    }
    return fmt::format("{}{} {}", major == common ? "" : std::to_string(major / common), per_time,
                       minor == 0 ? "orthogonal" : "diagonal");
}

std::vector<Finding> findings(const Identity& identity) {
    std::vector<Finding> found{{"Kind", std::string{name_of(identity.kind)}}};
    const std::string span = counted(identity.generations, "generation");
    if (identity.kind == PatternKind::unknown) {
        found.push_back({"Watched", span + " without a repeat"});
    } else if (identity.generations > 0) {
        found.push_back({"After", span});
    }
    if (identity.cycle) {
        add_cycle_findings(found, *identity.cycle);
    }
    if (identity.trend) {
        found.push_back({"Population", trend_in_words(*identity.trend)});
    }
    return found;
}

} // namespace tessera

#include "analysis/census/growth_code.hpp"

#include <fmt/ranges.h>
#include <md5.h>

#include <array>

namespace tessera {
namespace {

std::string md5_of(const std::string& text) {
    std::array<std::uint8_t, MD5_DIGEST_LENGTH> digest{};
    MD5_CTX context;
    MD5Init(&context);
    MD5Update(&context, reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
    MD5Final(digest.data(), &context);
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

} // namespace

std::optional<LinearGrowth> find_linear_growth(std::span<const std::int64_t> populations,
                                               Generation interval) {
    const auto gain = [&](std::size_t from, std::size_t span) {
        return populations[from + span] - populations[from];
    };
    const auto gain_repeats = [&](std::size_t span, std::size_t lag) {
        std::size_t from = 0;
        while (from + lag + span < populations.size() &&
               gain(from, span) == gain(from + lag, span)) {
            ++from;
        }
        return from + lag + span >= populations.size();
    };
    std::size_t period = 1;
    while (3 * period <= populations.size() && !gain_repeats(period, period)) {
        ++period;
    }
    if (3 * period > populations.size()) {
        return std::nullopt;
    }
    // The oscillators that it leaves have this period, so gains over it do not show them.
    std::size_t debris = 1;
    while (!gain_repeats(period, debris)) {
        ++debris;
    }

    std::int64_t sum = 0;
    std::int64_t squares = 0;
    Population cubes = 0; // It may wrap round.
    for (std::size_t from = 0; from < period; ++from) {
        const std::int64_t some = gain(from, debris);
        sum += some;
        squares += some * some;
        cubes += static_cast<Population>(some * some) * static_cast<Population>(some);
    }
    if (sum <= 0) {
        return std::nullopt;
    }
    const Generation generations = static_cast<Generation>(period) * interval;
    return LinearGrowth{
        generations,
        fmt::format("yl{}_{}_{}_{}", generations, static_cast<Generation>(debris) * interval, sum,
                    md5_of(fmt::format("{}#{}", squares, static_cast<std::int64_t>(cubes))))};
}

} // namespace tessera

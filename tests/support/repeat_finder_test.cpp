#include "support/repeat_finder.hpp"

#include "catch.hpp"

#include <vector>

using namespace tessera;

TEST_CASE("a repeat finder gives the shortest period, soon after the series has entered it") {
    for (int lead_in = 0; lead_in < 40; ++lead_in) {
        for (int period = 1; period < 40; ++period) {
            RepeatFinder<int> finder;
            std::optional<std::int64_t> found;
            for (int age = 0; !found && age <= 3 * (lead_in + period); ++age) {
                const int state = age < lead_in ? -1 - age : age % period;
                found = finder.look([&](int kept) { return kept == state; }, [&] { return state; });
            }
            REQUIRE(found.value_or(0) == period);
        }
    }
}

TEST_CASE("a series repeats from just after the last value that breaks its rhythm") {
    const std::vector<std::int64_t> series{1, 9, 1, 2, 1, 2, 1};
    CHECK(repeats_since(series, 2) == 2);
    CHECK(repeats_since(series, 3) == 4);
    CHECK(repeats_since(std::vector<std::int64_t>{7, 1, 3, 5}, 1, 2) == 1);
}

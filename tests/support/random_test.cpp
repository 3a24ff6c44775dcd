#include "support/random.hpp"

#include "catch.hpp"

#include <array>

namespace tessera {

TEST_CASE("the generator is SplitMix64, so seeds mean the same everywhere") {
    Random random{0};
    CHECK(random.next() == 0xE220A8397B1DCDAFU);
    CHECK(random.next() == 0x6E789E6AA1B965F4U);
}

TEST_CASE("between covers its range evenly") {
    Random random{1};
    std::array<int, 5> counts{};
    for (int draw = 0; draw < 10000; ++draw) {
        const int slot = random.between(-2, 2) + 2;
        ++counts.at(static_cast<std::size_t>(slot));
    }
    for (const int count : counts) {
        CHECK(count == Approx(2000).margin(150));
    }
}

} // namespace tessera

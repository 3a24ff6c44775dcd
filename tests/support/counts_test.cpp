#include "support/counts.hpp"

#include "catch.hpp"

using namespace tessera;

TEST_CASE("counts are read as people write them") {
    constexpr std::int64_t most = std::int64_t{1} << 62U;
    for (const char* million :
         {"1000000", "1e6", "1E+6", "10^6", "1,000,000", "1_000_000", "0.1e7", " 1000^2 "}) {
        CHECK(parse_count(million, 0, most) == 1'000'000);
    }
    CHECK(parse_count("2^62", 0, most) == most);
    for (const char* wrong : {"", "-1", "1,5", "1.5", "1.25e1", "1e", "2^", "2^63", "1e19",
                              "9^99999999999999999999", "1 000", "ten"}) {
        CHECK_THROWS_WITH(parse_count(wrong, 0, most), mentions("is not a whole number from 0"));
    }
}

TEST_CASE("large numbers are put in words") {
    CHECK(in_words(65536) == "65,536");
    CHECK(in_words(1048576) == "1.05 million");
    CHECK(in_words(999.9e6) == "1 billion");
    CHECK(in_words(3.3e24) == "3.3 × 10^24");
}

TEST_CASE("several numbers are read with their signs") {
    CHECK(parse_numbers("12,-5", 2, 100) == std::vector<std::int64_t>{12, -5});
    CHECK(parse_numbers(" (+1e2  -2^3) ", 2, 100) == std::vector<std::int64_t>{100, -8});
    CHECK_THROWS_WITH(parse_numbers("1, 2, 3", 2, 100), mentions("2 whole numbers"));
    CHECK_THROWS_WITH(parse_numbers("1, x", 2, 100), mentions("not a whole number"));
}

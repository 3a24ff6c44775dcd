#include "automaton/family.hpp"
#include "catch.hpp"
#include "engines/cpu/cpu_engine.hpp"
#include "rules/formulas/partitioned.hpp"
#include "rules/formulas/wolfram.hpp"
#include "rules/lively_rule.hpp"
#include "rules/rule_text.hpp"
#include "support/random.hpp"

using namespace tessera;

namespace {

Cells stepped_under(std::string_view rule, const Cells& cells, Generation generations) {
    const auto engine = cpu::make_cpu_engine();
    engine->load({cells, parse_rule(rule).rule});
    engine->step(generations);
    return engine->read(everywhere);
}

/// A wire that runs east and ends at the origin, with these pulses on their way.
Cells wire_with_pulses(std::string_view code) {
    Cells wire;
    for (Coordinate place = 0; place < 12; ++place) {
        const bool pulse = place < std::ssize(code) && code[static_cast<std::size_t>(place)] == '1';
        wire.set({-1 - place, 0}, pulse ? 13 : 9);
    }
    return wire;
}

} // namespace

TEST_CASE("a formula's tree says what the formula says") {
    const Rule rule = parse_rule(GENERATE("JvN29", "Nobili32", "Hutton32", "PCA_12", "W45")).rule;
    Random random{24};
    int differences = 0;
    for (int trial = 0; trial < 50'000; ++trial) {
        NineCells cells{};
        for (State& cell : cells) {
            cell = static_cast<State>(random.between(0, rule.states - 1));
        }
        differences += rule.table->tree()->next(cells) != rule.table->next(cells) ? 1 : 0;
    }
    CHECK(differences == 0);
}

TEST_CASE("von Neumann's codes build his nine quiet states") {
    const char* const rule = GENERATE("JvN29", "Nobili32");
    for (const auto& [code, built] : std::to_array<std::pair<const char*, int>>({{"10000", 9},
                                                                                 {"10001", 10},
                                                                                 {"1001", 11},
                                                                                 {"1010", 12},
                                                                                 {"1011", 17},
                                                                                 {"1100", 18},
                                                                                 {"1101", 19},
                                                                                 {"1110", 20},
                                                                                 {"1111", 25}})) {
        CAPTURE(rule, code);
        CHECK(stepped_under(rule, wire_with_pulses(code), 10).at({}) == built);
    }
}

TEST_CASE("Hutton's codes build a cell, and all but three draw the wire back") {
    const auto [code, built, draws_back] =
        GENERATE(table<const char*, int, bool>({{"100000", 9, false},
                                                {"100010", 10, false},
                                                {"10100", 12, false},
                                                {"100001", 9, true},
                                                {"100011", 10, true},
                                                {"10011", 11, true},
                                                {"10101", 12, true},
                                                {"101101", 17, true},
                                                {"110001", 18, true},
                                                {"110101", 19, true},
                                                {"111001", 20, true},
                                                {"1111", 25, true}}));
    CAPTURE(code);
    const Cells after = stepped_under("Hutton32", wire_with_pulses(code), 12);
    CHECK(after.at({}) == built);
    CHECK((after.at({-1, 0}) == 0) == draws_back);
}

TEST_CASE("every Wolfram rule draws how its rows differ from the background") {
    constexpr Coordinate rows = 6;
    for (int number = 0; number <= last_wolfram_number; ++number) {
        std::vector<int> row(4 * rows + 5);
        Cells start;
        for (const Coordinate x : {2 * rows, 2 * rows + 1, 2 * rows + 3}) {
            row[static_cast<std::size_t>(x)] = 1;
            start.set({x, 0}, 1);
        }
        const Cells drawn = stepped_under(fmt::format("W{}", number), start, rows);
        Cells expected = start;
        // Nobody would draw the first row of these on a background that is already alive.
        if (number % 2 == 1 && number > 128) {
            std::ranges::transform(row, row.begin(), std::logical_not{});
        }
        for (Coordinate y = 1; y <= rows; ++y) {
            const std::vector<int> above = row;
            for (std::size_t x = 0; x < row.size(); ++x) {
                const int west = above[(x + row.size() - 1) % row.size()];
                row[x] = (number >> (4 * west + 2 * above[x] + above[(x + 1) % row.size()])) % 2;
                const bool dead_in_full_row = number < 128 && row.front() == 1;
                if (row[x] != row.front()) {
                    expected.set({static_cast<Coordinate>(x), y}, dead_in_full_row ? 2 : 1);
                }
            }
        }
        CAPTURE(number);
        CHECK(drawn == expected);
        CHECK(to_window_string(wolfram_rule(number)) == fmt::format("W{}", number));
    }
}

TEST_CASE("Wolfram rules that alternate keep only the newest row") {
    Cells seed;
    seed.set({}, 1);
    Cells expected;
    expected.set({-2, 2}, 1);
    expected.set({2, 2}, 1);
    CHECK(stepped_under("W254|W24", seed, 1).bounds() == Rect{-1, 1, 3, 1});
    CHECK(stepped_under("W254|W18", seed, 2) == expected);
}

TEST_CASE("a random rule like a Wolfram or a partitioned one is of that family") {
    Random random{3};
    CHECK(wolfram_number(lively_rule_like(wolfram_rule(30), random)));
    const auto table = partition_table(lively_rule_like(parse_rule("PCA_1").rule, random));
    REQUIRE(table);
    CHECK(std::ranges::is_permutation(*table, partition_table(parse_rule("PCA_1").rule).value()));
}

TEST_CASE("a wrong Wolfram or partitioned rule gets its cause") {
    const auto [text, cause] = GENERATE(table<const char*, const char*>({
        {"W256", "from 0 to 255"},
        {"W45|W30", "cannot alternate"},
        {"W30|Life", "only with another"},
        {"JvN29|Nobili32", "cannot alternate"},
        {"2PCA4,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14", "16 values, not 15"},
        {"2PCA4,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,16", "unlike \",16\""},
        {"PCA_1|B2/S/16V", "the same states, range and neighbourhood"},
    }));
    CHECK_THROWS_WITH(parse_rule(text), mentions(cause));
}

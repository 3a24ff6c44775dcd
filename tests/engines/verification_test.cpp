#include "catch.hpp"
#include "engines/cpu/cpu_engine.hpp"
#include "engines/verify/verification.hpp"

using namespace tessera;

TEST_CASE("verification names the first cell of a planted mismatch") {
    const Trial classic = verification_trials(0).front();
    REQUIRE(classic.start.grid == Grid::classic());
    std::vector<Cells> expected = expected_cells(classic);
    const std::unique_ptr<Engine> engine = cpu::make_cpu_engine();
    CHECK(find_mismatch(*engine, classic, expected) == std::nullopt);

    Cells& seventh = expected[6];
    for (const Point cell : {Point{-9, 12}, Point{3, -4}}) {
        seventh.set(cell, seventh.at(cell) == 0 ? 1 : 0);
    }
    CHECK_THAT(find_mismatch(*engine, classic, expected).value_or(""),
               mentions("B3/S23:P50,50 at generation 7: cell (3, -4)"));
}

#include "arbitrary.hpp"
#include "automaton/soup.hpp"
#include "catch.hpp"
#include "sketch.hpp"

using namespace tessera;

namespace {

/// The same cells, held in the plainest way.
using CellMap = std::map<Point, State>;

constexpr Rect playground = Rect::centred(200, 150);

CellMap as_map(const Cells& cells) {
    CellMap map;
    cells.for_each_cell([&](Point cell, State state) { map[cell] = state; });
    return map;
}

Cells from_map(const CellMap& map) {
    Cells cells;
    for (const auto& [cell, state] : map) {
        cells.set(cell, state);
    }
    return cells;
}

} // namespace

TEST_CASE("cells hold what was last set, across chunks and planes") {
    Random random{1};
    Cells cells;
    CellMap model;
    for (int round = 0; round < 300; ++round) {
        const Run run{{random.between(-100, 100), random.between(62, 65)},
                      random.between(1, 90),
                      random.pick(std::array<State, 5>{0, 0, 1, 2, 255})};
        cells.set(run);
        for_each_point({run.start.x, run.start.y, run.length, 1},
                       [&](Point cell) { model[cell] = run.state; });
    }
    std::erase_if(model, [](const auto& entry) { return entry.second == 0; });
    CHECK(as_map(cells) == model);
    CHECK(
        std::ranges::all_of(model, [&](auto cell) { return cells.at(cell.first) == cell.second; }));
    CHECK(cells == from_map(model));
}

TEST_CASE("operations on whole chunks agree with the same done cell by cell") {
    Random random{GENERATE(range<std::uint64_t>(0, 30))};
    const Cells cells = any_runs(random, playground, random.between(2, max_states), 150);
    const Cells other = any_runs(random, playground, random.between(2, max_states), 150);
    const Point offset{random.between(-130, 130), random.between(-130, 130)};
    const Rect region{offset.x / 2, offset.y / 2, random.between(0, 130), random.between(0, 130)};

    Rect bounds;
    State highest = 0;
    Cells moved;
    Cells kept;
    Cells overlaid = other;
    Cells erased = other;
    for (const auto& [cell, state] : as_map(cells)) {
        bounds = bounds.united({cell.x, cell.y, 1, 1});
        highest = std::max(highest, state);
        moved.set(cell + offset, state);
        kept.set(cell, region.contains(cell) ? state : 0);
        overlaid.set(cell, state);
        erased.set(cell, 0);
    }
    CHECK(cells.population() == std::ssize(as_map(cells)));
    CHECK(cells.bounds() == bounds);
    CHECK(cells.highest_state() == highest);
    CHECK(cells.translated(offset) == moved);
    CHECK(cells.cropped(region) == kept);
    Cells changed = other;
    changed.overlay(cells);
    CHECK(changed == overlaid);
    changed.erase(cells);
    CHECK(changed == erased);
}

TEST_CASE("runs are as long as they can be, and come in reading order") {
    Cells cells = sketch("o", {500, -1});
    cells.set({{-100, 0}, 300, 1});
    cells.set({{200, 0}, 2, 3});
    std::vector<Coordinate> lengths;
    cells.for_each_run([&](const Run& run) { lengths.push_back(run.length); });
    CHECK(lengths == std::vector<Coordinate>{1, 300, 2});
}

TEST_CASE("a soup has its density, and is the same through any window") {
    const double density = GENERATE(0.0, 0.01, 0.375, 0.5, 1.0);
    const Rect area = Rect::centred(500, 400);
    const Cells soup = soup_cells({density, 7}, area);
    CHECK(static_cast<double>(soup.population()) / 200'000 == Approx(density).margin(0.004));
    CHECK(soup_cells({density, 7}, playground) == soup.cropped(playground));
}

TEST_CASE("cells may be laid over themselves, and erase themselves") {
    const Cells original = sketch("o2/.o", {63, 63});
    Cells cells = original;
    cells.overlay(cells);
    CHECK(cells == original);
    cells.erase(cells);
    CHECK(cells.empty());
}

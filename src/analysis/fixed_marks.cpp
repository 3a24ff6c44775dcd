#include "analysis/fixed_marks.hpp"

#include "automaton/marking.hpp"

namespace tessera {
namespace {

/// Whether a box that moves again and again ever holds the cell.
bool passes_over(const Rect& box, Point move, Point cell) {
    Coordinate first = 0;
    Coordinate last = max_coordinate;
    const auto along = [&](Coordinate low, Coordinate high, Coordinate step) {
        if (step == 0) {
            return low <= 0 && high >= 0;
        }
        first = std::max(first, ceil_div(step > 0 ? low : -high, std::abs(step)));
        last = std::min(last, floor_div(step > 0 ? high : -low, std::abs(step)));
        return first <= last;
    };
    return along(cell.x - box.right() + 1, cell.x - box.x, move.x) &&
           along(cell.y - box.bottom() + 1, cell.y - box.y, move.y);
}

} // namespace

FixedMarks::FixedMarks(const Pattern& pattern)
    : marking_{pattern.rule.marking}, grid_{pattern.grid} {
    if (!has_active_marks(pattern.cells, marking_)) {
        return;
    }
    const StateSet& alternates = marks::investigator().alternates;
    pattern.cells.for_each_cell([&](Point cell, State state) {
        if (marking_ == Marking::investigator ? state > 1 : state == marks::wall) {
            marks_.push_back(cell);
        }
        if (marking_ == Marking::investigator && (alternates[state] || alternates[state - 1U])) {
            period_ = 2;
        }
    });
}

Cells FixedMarks::live_cells(Cells cells) const {
    if (empty()) {
        return cells;
    }
    Cells live;
    for (auto [corner, chunk] : cells.chunks()) {
        const Cells::Plane odd = std::exchange(chunk.front(), {});
        const Cells::Plane marked =
            marking_ == Marking::investigator ? occupancy(chunk) : Cells::Plane{};
        Cells::Plane alive{};
        std::ranges::transform(odd, marked, alive.begin(), [](auto a, auto b) { return a & ~b; });
        live.set_chunk(corner, {alive});
    }
    return live;
}

bool FixedMarks::disturb(const Rect& box, Point move) const {
    // Some of Investigator's marks give birth by themselves, and joined edges bring anything near.
    if (marking_ == Marking::investigator || grid_.topology != Topology::plane) {
        return !empty();
    }
    return std::ranges::any_of(
        marks_, [&](Point mark) { return passes_over(box.expanded(1), move, mark); });
}

bool FixedMarks::touch(Point cell) const {
    bool touched = false;
    for_each_point(Rect{cell.x, cell.y, 1, 1}.expanded(1), [&](Point near) {
        touched = touched || std::ranges::binary_search(marks_, near);
    });
    return touched;
}

} // namespace tessera

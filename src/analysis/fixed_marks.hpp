#pragma once

#include "automaton/pattern.hpp"

#include <vector>

namespace tessera {

/// The marks of a pattern that change what lives, and that nothing moves or removes: the walls of
/// History and Super, and all of Investigator's.
class FixedMarks {
public:
    explicit FixedMarks(const Pattern& pattern);

    [[nodiscard]] bool empty() const { return marks_.empty(); }
    /// After how many generations they are as they were.
    [[nodiscard]] Generation period() const { return period_; }

    /// The pattern's cells of any generation, without any marks. If none are fixed, all its cells.
    [[nodiscard]] Cells live_cells(Cells cells) const;

    /// Whether they may disturb what keeps inside `box`, which moves by `move` again and again.
    [[nodiscard]] bool disturb(const Rect& box, Point move) const;
    /// Whether a wall touches this cell.
    [[nodiscard]] bool touch(Point cell) const;

private:
    Marking marking_;
    Grid grid_;
    /// In reading order.
    std::vector<Point> marks_;
    Generation period_ = 1;
};

} // namespace tessera

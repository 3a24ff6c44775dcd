#pragma once

#include "automaton/lattice.hpp"
#include "automaton/pattern.hpp"
#include "support/progress.hpp"

#include <vector>

namespace tessera {

/// The places where an object stands in a world, in any of its phases and orientations, with no
/// other live cell touching it.
class Copies {
public:
    /// `object` is some cells of `world`, where they are. If they do not repeat, they have only the
    /// one phase. When `listener` cancels, this has the copies that were found by then.
    Copies(const Cells& object, const Pattern& world,
           const ProgressListener& listener = keep_going);

    [[nodiscard]] std::size_t size() const { return found_.size(); }
    [[nodiscard]] Rect box(std::size_t copy) const;
    /// The cells of them all.
    [[nodiscard]] Cells cells() const;
    /// `other` in the place of each: centred as on the object, then run on and turned as that copy
    /// is. Throws InputError if that crosses a dead edge.
    [[nodiscard]] Cells replaced_by(const Cells& other) const;

private:
    struct Cell {
        Point at;
        State state = 0;

        auto operator<=>(const Cell&) const = default;
    };
    /// The object in one phase and orientation. Its first cell in reading order is the origin.
    struct Form {
        std::size_t phase = 0;
        Orientation orientation;
        /// Where that cell was before.
        Point first;
        std::vector<Cell> live;
        /// The dead cells that touch them.
        std::vector<Cell> rim;
        Rect box;
    };
    struct Found {
        Point at;
        std::size_t form = 0;
    };

    [[nodiscard]] std::vector<Cell> turned(const Cells& cells,
                                           const Orientation& orientation) const;
    void add_form(const Cells& cells, std::size_t phase, const Orientation& orientation);
    void search(const Cells& cells, const ProgressListener& listener);
    /// Puts each copy's shape where the copy is.
    [[nodiscard]] Cells
    at_each(const std::function<std::vector<Cell>(const Form&)>& shape_of) const;

    /// The object is kept with this cell as its origin.
    Point middle_;
    /// Without its cells.
    Pattern world_;
    std::vector<Form> forms_;
    std::vector<Found> found_;
};

} // namespace tessera

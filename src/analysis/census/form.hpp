#pragma once

#include "analysis/census/cell_list.hpp"
#include "automaton/rule.hpp"

#include <memory>
#include <string>

namespace tessera {

struct Form;

/// A form, with its corner at `position`.
struct PlacedForm {
    std::shared_ptr<const Form> form;
    Point position;

    [[nodiscard]] CellList cells() const;
    /// The box around all its phases, in the period that starts `periods` periods from now.
    [[nodiscard]] Rect reach(std::int64_t periods = 0) const;
};

/// How something gains cells at a steady rate.
enum class Growth {
    none,
    gun,    ///< Stays, and sends out ships.
    puffer, ///< Travels, and leaves behind things that stay.
    rake,   ///< Travels, and sends out only ships.
    other,  ///< No one part of it repeats, as when it stretches a wick.
};

/// One phase, in one orientation, of something that repeats when it is left alone. If it grows,
/// all but its cells are those of the part that repeats.
struct Form {
    /// Along one axis, the lowest and the highest coordinate that a cell ever has, to an observer
    /// who travels steadily along.
    struct Span {
        double low = 0;
        double high = 0;
    };

    /// The corner of their bounding box is the origin.
    CellList cells;
    Generation period = 1;
    Point displacement;
    /// Every cell that is alive in any phase of one period, and the box around those.
    CellList envelope;
    Rect reach;
    Span columns;
    Span rows;

    /// Empty if it is several objects.
    std::string apgcode;
    /// Empty if it is one object.
    std::vector<PlacedForm> parts;
    Growth growth = Growth::none;

    [[nodiscard]] bool moves() const { return displacement != Point{}; }
};

inline CellList PlacedForm::cells() const {
    return translated(form->cells, position);
}

inline Rect PlacedForm::reach(std::int64_t periods) const {
    return form->reach.translated(position + form->displacement * periods);
}

} // namespace tessera

#pragma once

#include "automaton/cells.hpp"
#include "render/palette.hpp"

#include <string>

namespace tessera::ui {

/// A line of a census: a picture, a name and a count.
struct ObjectRow {
    /// Its name in the widget map, such as the apgcode.
    std::string id;
    std::string name;
    /// Small, under the name.
    std::string detail;
    std::int64_t count = 0;
    /// Without cells there is no picture, and nothing to stamp.
    Cells cells;
    bool hexagonal = false;
    /// What a click does.
    std::string_view tip;
};

enum class RowClick { none, row, stamp };

/// False, after leaving room for it, if the next row is scrolled out of sight.
[[nodiscard]] bool object_row_in_sight();
RowClick object_row(const ObjectRow& row, const Palette& palette);

} // namespace tessera::ui

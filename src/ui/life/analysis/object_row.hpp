#pragma once

#include "workspace/models/object_list.hpp"
#include "workspace/workspace.hpp"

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
    Pattern pattern;

    [[nodiscard]] static ObjectRow of(const ObjectList::Row& listed, const Rule& rule);
};

/// The filter and the order, for a list that is long enough to need them.
void draw_list_controls(ObjectList& list);

/// False, after leaving room for it, if the next row is scrolled out of sight.
[[nodiscard]] bool object_row_in_sight();
/// True if it is clicked, which `tip` explains. It also has a button that stamps the object.
bool object_row(Workspace& workspace, const ObjectRow& row, std::string_view tip);

} // namespace tessera::ui

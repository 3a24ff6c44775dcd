#pragma once

#include "ui/life/section.hpp"
#include "workspace/building/table_editor.hpp"
#include "workspace/live_query.hpp"

namespace tessera::ui {

/// The rule's table beside the cells, to read and to edit.
class TablePane {
public:
    explicit TablePane(Workspace& workspace) : workspace_{workspace} {}

    /// Opens it at the line that decides the cell under the pointer, or on a new table.
    void open();
    /// Takes its part of `area`, if it is open.
    void draw(Box& area);

private:
    void draw_title();
    void draw_lines(float height);
    void draw_buttons();
    /// The line that decides the cell under the pointer, or 0.
    [[nodiscard]] int pointed_line();

    Workspace& workspace_;
    TableEditor editor_{workspace_};
    LiveQuery<Point, std::pair<Point, int>> pointed_;
    bool open_ = false;
    bool seeks_pointed_line_ = false;
    /// A line to scroll to, or 0.
    int sought_line_ = 0;
};

} // namespace tessera::ui

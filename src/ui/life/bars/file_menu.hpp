#pragma once

#include "ui/life/bars/export_dialog.hpp"
#include "ui/life/section.hpp"

namespace tessera::ui {

/// The Life tab's part of the bar at the top: files, undo, and what is known about the pattern.
class FileMenu {
public:
    FileMenu(LifeContext life, GridPane& grid) : life_{life}, export_{life, grid} {}

    void draw();

private:
    void draw_history();
    void draw_description() const;

    LifeContext life_;
    ExportDialog export_;
};

} // namespace tessera::ui

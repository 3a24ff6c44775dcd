#pragma once

#include "ui/life/bars/description_dialog.hpp"
#include "ui/life/bars/export_dialog.hpp"
#include "ui/life/section.hpp"
#include "ui/widgets/icons.hpp"

namespace tessera::ui {

/// The Life tab's part of the bar at the top: files, undo, and what is known about the pattern.
class FileMenu {
public:
    FileMenu(LifeContext life, GridPane& grid);

    void draw();
    /// Its dialogs, which can be open while the bar is hidden.
    void draw_dialogs();

private:
    void draw_button(std::string_view name, Icon icon, std::string_view tip, Command command) const;
    void draw_more() const;
    void draw_description() const;

    LifeContext life_;
    ExportDialog export_;
    DescriptionDialog describing_{life_.workspace};
};

} // namespace tessera::ui

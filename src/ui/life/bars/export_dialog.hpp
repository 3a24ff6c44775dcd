#pragma once

#include "ui/life/grid/grid_pane.hpp"
#include "ui/life/picture_texture.hpp"
#include "workspace/models/export_model.hpp"

namespace tessera::ui {

/// Asks what to export, and shows how far the recordings have got.
class ExportDialog {
public:
    ExportDialog(LifeContext life, GridPane& grid)
        : life_{life}, model_{life.workspace, [&grid] { return grid.past(); }} {}

    void open();
    /// Asks only for the file, and saves a loop of the selection or else the pattern.
    void ask_for_loop();
    void draw();

private:
    void draw_options();
    void draw_save_button();
    void draw_preview();
    void draw_recordings();
    void ask_for_file();

    LifeContext life_;
    ExportModel model_;
    bool with_labels_ = true;
    bool open_ = false;
    /// It is open only to show the recordings, and closes after the last.
    bool watching_ = false;
    std::optional<PictureTexture> preview_;
    /// How tall all the options were in the last frame.
    float options_height_ = 1;
};

} // namespace tessera::ui

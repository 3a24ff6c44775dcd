#pragma once

#include "support/task.hpp"
#include "ui/life/grid/grid_pane.hpp"
#include "ui/life/picture_texture.hpp"
#include "ui/life/section.hpp"
#include "workspace/animation.hpp"

namespace tessera::ui {

/// Saves the view, the selection or the whole pattern as a PNG picture or a GIF animation.
class ExportDialog {
public:
    ExportDialog(LifeContext life, GridPane& grid) : life_{life}, grid_{grid} {}

    /// Pauses, so that what is exported is what the preview shows.
    void open();
    void draw();

private:
    /// In the order of their labels.
    enum class Extent { view, pattern, selection };

    void draw_options();
    void draw_extent();
    void draw_preview();
    void draw_progress();
    void update_preview(const Box& box);

    [[nodiscard]] bool animated() const { return kind_ == 1; }
    [[nodiscard]] Schedule schedule() const { return {.last = generations_, .stride = stride_}; }
    [[nodiscard]] Rect region() const;
    [[nodiscard]] int side() const;
    [[nodiscard]] PictureStyle style() const;
    [[nodiscard]] Animation animation() const;

    void ask_for_file();
    void save_picture(const std::filesystem::path& file);
    void save_animation(const std::filesystem::path& file);

    LifeContext life_;
    GridPane& grid_;
    bool open_ = false;

    /// These two are positions among the labels of their controls.
    int kind_ = 0;
    int size_ = 1;
    Extent extent_ = Extent::view;
    Generation generations_ = 100;
    Generation stride_ = 1;
    int frames_per_second_ = 15;

    std::optional<PictureTexture> preview_;
    /// The world's revision and the region that a preview was last asked for.
    std::optional<std::pair<std::uint64_t, Rect>> previewed_;
    std::optional<Task<void>> filming_;
};

} // namespace tessera::ui

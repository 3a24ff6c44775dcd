#pragma once

#include "support/task.hpp"
#include "ui/life/grid/grid_pane.hpp"
#include "ui/life/picture_texture.hpp"
#include "ui/life/section.hpp"
#include "workspace/animation.hpp"

namespace tessera::ui {

/// Saves the view, the selection or the whole pattern as a PNG picture, a GIF animation or a GIF
/// that loops without a seam.
class ExportDialog {
public:
    ExportDialog(LifeContext life, GridPane& grid) : life_{life}, grid_{grid} {}

    /// Pauses, so that what is exported is what the preview shows.
    void open();
    /// Asks only for the file, and saves a loop of the selection or else the pattern.
    void ask_for_loop();
    void draw();

private:
    /// In the order of their labels.
    enum class Extent { view, pattern, selection };
    enum class Kind { picture, animation, loop };

    void draw_options();
    void draw_extent();
    void draw_size();
    void draw_preview();
    void draw_progress();
    void update_preview(const Box& box);

    [[nodiscard]] bool animated() const { return kind_ != Kind::picture; }
    [[nodiscard]] Schedule schedule() const { return {.last = generations_, .stride = stride_}; }
    [[nodiscard]] Rect region() const;

    [[nodiscard]] PictureStyle style() const;
    [[nodiscard]] Animation animation() const;

    void ask_for_file();
    void save_picture(const std::filesystem::path& file);
    void save_animation(const std::filesystem::path& file);

    LifeContext life_;
    GridPane& grid_;
    bool open_ = false;

    Kind kind_ = Kind::picture;
    /// A position among the labels of its control.
    int size_ = 1;
    std::int64_t cell_size_ = 8;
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

#pragma once

#include "workspace/animation.hpp"
#include "workspace/workspace.hpp"

#include <list>
#include <tuple>

namespace tessera {

/// Saves the view, the selection or the whole pattern as a PNG picture, a GIF animation or a GIF
/// that loops without a seam.
class ExportModel {
public:
    enum class Kind { picture, animation, loop };
    enum class Part { view, pattern, selection };
    /// The exact size has `cell_size` pixels to a cell.
    enum class Size { small, medium, large, exact };

    /// `past` gives the ages and trails that are on the screen.
    ExportModel(Workspace& workspace, std::function<CellPast()> past)
        : workspace_{workspace}, past_{std::move(past)} {}
    /// Names the recordings that it cuts short.
    ~ExportModel();
    ExportModel(const ExportModel&) = delete;
    ExportModel& operator=(const ExportModel&) = delete;

    Kind kind = Kind::picture;
    /// A loop is always of the selection, or else the pattern.
    Part part = Part::view;
    Size size = Size::medium;
    std::int64_t cell_size = 8;
    Schedule schedule{.last = 100};
    int frames_per_second = 15;
    /// Write each cell's count of neighbours in it, and mark those that change next.
    bool counts = false;
    bool marks = false;
    /// The labels, set in type. A loop has none, since it may follow a spaceship.
    std::vector<Caption> captions;

    /// Pauses, so that what is exported is what the preview shows, and prefers a selection.
    void prepare();
    /// Call in each frame of the dialog. Gives a picture of this size whenever there is a new one.
    [[nodiscard]] std::optional<Picture> preview(int width, int height);
    /// How large the file's picture will be, in words. Throws InputError if it would be too large.
    [[nodiscard]] std::string size_in_pixels() const;
    /// In the format of the file's extension. Throws an Error if the file is sure to fail.
    void save(const std::filesystem::path& file);
    /// Call in each frame.
    void update();

    /// A GIF under way. Stopping its job saves nothing.
    struct Film {
        std::filesystem::path file;
        /// Gives whether the file was written.
        Job<bool> job;
    };
    /// In the order in which they were started.
    [[nodiscard]] std::list<Film>& recordings() { return recordings_; }

private:
    [[nodiscard]] Part shown_part() const;
    [[nodiscard]] Rect region() const;
    [[nodiscard]] Animation animation() const;

    Workspace& workspace_;
    std::function<CellPast()> past_;
    /// The world's revision, the region, `counts` and `marks`, when a preview was last asked for.
    std::optional<std::tuple<std::uint64_t, Rect, bool, bool>> previewed_;
    Job<Picture> preview_;
    std::list<Film> recordings_;
};

/// Writes a file and says so. Throws Failure.
void save_export(const std::filesystem::path& file, std::string_view bytes, Notices& notices);

} // namespace tessera

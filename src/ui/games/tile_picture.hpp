#pragma once

#include "render/photo.hpp"
#include "support/job.hpp"
#include "ui/games/slide_board.hpp"
#include "ui/shell/tab.hpp"
#include "ui/widgets/file_picker.hpp"

namespace tessera::ui {

/// The player's choice of what the puzzle's tiles show: numbers, a picture or the Life world.
class TilePicture {
public:
    TilePicture(Services services, LivePicture* world);

    /// The picture for this frame, cut to the shape of `board`. Nothing for numbers.
    [[nodiscard]] std::optional<BoardPicture> picture_for(const Box& board);
    [[nodiscard]] bool chosen() const { return source_ != Source::numbers; }
    void draw_controls();
    void draw_dialog() { picker_.draw(); }
    void save();

private:
    enum class Source { numbers, file, world };

    void ask_for_file(std::string problem = {});
    void load(const std::filesystem::path& file);
    void take_loaded();

    Services services_;
    LivePicture* world_;
    Source source_ = Source::numbers;
    std::filesystem::path file_;
    /// Null until `file_` has been read.
    std::shared_ptr<gl::Texture> texture_;
    /// The file that the job reads.
    std::filesystem::path wanted_;
    Job<Photo> loading_;
    std::string folder_;
    FilePicker picker_{folder_};
};

} // namespace tessera::ui

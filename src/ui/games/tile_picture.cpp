#include "ui/games/tile_picture.hpp"

#include "support/files.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {
namespace {

/// The stored choice is this word, a file's whole path, or empty for numbers.
constexpr std::string_view stored_world = "world";

} // namespace

TilePicture::TilePicture(Services services, LivePicture* world)
    : services_{services}, world_{world} {
    services_.store.load("slide-picture", [&](std::string_view stored) {
        if (stored == stored_world && world_ != nullptr) {
            source_ = Source::world;
        } else if (!stored.empty()) {
            source_ = Source::file;
            file_ = stored;
            folder_ = file_.parent_path().string();
        }
    });
}

void TilePicture::save() {
    const std::array<std::string, 3> stored{"", file_.string(), std::string{stored_world}};
    services_.store.save("slide-picture", loading_.active()
                                              ? wanted_.string()
                                              : stored.at(static_cast<std::size_t>(source_)));
}

std::optional<BoardPicture> TilePicture::picture_for(const Box& board) {
    take_loaded();
    if (source_ == Source::world) {
        return BoardPicture{world_->frame({board.width(), board.height()}), {{0, 1}, {1, 0}}};
    }
    if (source_ == Source::numbers || !texture_) {
        return std::nullopt;
    }
    const glm::vec2 size{texture_->size()};
    const float excess = size.x / size.y * board.height() / board.width();
    return BoardPicture{
        texture_, Box::around({0.5F, 0.5F}, {std::min(1.0F, 1 / excess), std::min(1.0F, excess)})};
}

void TilePicture::draw_controls() {
    constexpr std::array<std::string_view, 3> labels{"Numbers", "A picture", "The Life world"};
    if (Source chosen = source_;
        choice("Tiles", std::span{labels}.first(world_ != nullptr ? 3 : 2), chosen)) {
        if (chosen == Source::file && !texture_) {
            ask_for_file();
        } else {
            source_ = chosen;
        }
    }
    if (source_ == Source::file &&
        button("Another picture…", {.icon = icons::picture, .width = fill})) {
        ask_for_file();
    }
    if (source_ == Source::world) {
        if (bool running = world_->running(); toggle("The world runs", running)) {
            world_->set_running(running);
        }
    }
}

void TilePicture::ask_for_file(std::string problem) {
    picker_.ask({.title = "Choose a picture",
                 .extensions = {".png", ".jpg", ".jpeg"},
                 .chosen = [this](const std::filesystem::path& file) { load(file); },
                 .problem = std::move(problem)});
}

void TilePicture::load(const std::filesystem::path& file) {
    constexpr std::size_t largest_file = std::size_t{256} << 20U;
    constexpr int longest_side = 1600;
    wanted_ = file;
    loading_.start([file](const ProgressListener&) {
        const std::string bytes = read_file(file, largest_file);
        try {
            return decode_photo(bytes, longest_side);
        } catch (const InputError& error) {
            throw InputError{"{} cannot go on the tiles: {}", file.filename().string(),
                             error.what()};
        }
    });
}

void TilePicture::take_loaded() try {
    if (const std::optional<Photo> photo = loading_.take()) {
        texture_ = std::make_shared<gl::Texture>(
            gl::TextureDescriptor{.size = {photo->width, photo->height},
                                  .filter = gl::Filter::linear,
                                  .label = "the tiles' picture"});
        texture_->upload(texture_->area(), std::as_bytes(std::span{photo->bytes}));
        file_ = wanted_;
        source_ = Source::file;
    } else if (loading_.active()) {
        redraw_after(0.02);
    } else if (source_ == Source::file && !texture_) {
        load(file_);
        redraw_after(0.02);
    }
} catch (const Error& error) {
    if (source_ == Source::file && !texture_) {
        source_ = Source::numbers;
        services_.notices.complain(error.what());
    } else {
        ask_for_file(error.what());
    }
}

} // namespace tessera::ui

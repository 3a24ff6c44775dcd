#include "world/picture_exchange.hpp"

#include "gl/device.hpp"
#include "platform/page.hpp"

namespace tessera {
namespace {

gl::Texture& roomy_squares(OverviewTexture& picture) {
    make_room(picture.squares, picture.viewport,
              {.format = gl::TextureFormat::r8, .label = "the view of the cells"});
    return picture.squares;
}

void upload_squares(OverviewTexture& picture, std::span<const std::uint8_t> values) {
    const Rect& squares = picture.viewport.squares;
    roomy_squares(picture).upload({{}, {squares.width, squares.height}}, std::as_bytes(values));
}

} // namespace

void PictureExchange::capture(Engine& engine, const Viewport& viewport, std::uint64_t epoch) {
    OverviewTexture& picture = capturing_.picture;
    picture.viewport = viewport;
    if constexpr (platform::in_browser) {
        capturing_.bytes = engine.overview(viewport);
    } else {
        capturing_.drawn.wait();
        if (!engine.draw_overview(viewport, roomy_squares(picture))) {
            upload_squares(picture, engine.overview(viewport));
        }
        gl::finish();
    }
    picture.rule = engine.rule();
    picture.generation = engine.generation();
    picture.epoch = epoch;
    picture.serial = ++captured_;
    const std::scoped_lock lock{mutex_};
    std::swap(capturing_, waiting_);
}

void PictureExchange::release() {
    capturing_ = {};
    waiting_ = {};
    shown_ = {};
}

const OverviewTexture* PictureExchange::newest() {
    std::unique_lock lock{mutex_};
    if (waiting_.picture.serial > shown_.picture.serial) {
        if constexpr (platform::in_browser) {
            std::swap(waiting_, shown_);
            shown_.picture.squares = std::move(waiting_.picture.squares);
            lock.unlock();
            upload_squares(shown_.picture, shown_.bytes);
        } else {
            lock.unlock();
            shown_.drawn = gl::Fence::here();
            lock.lock();
            std::swap(waiting_, shown_);
        }
    }
    return shown_.picture.serial > 0 ? &shown_.picture : nullptr;
}

} // namespace tessera

#include "world/picture_exchange.hpp"

#include "gl/device.hpp"

namespace tessera {

void PictureExchange::capture(Engine& engine, const Viewport& viewport, std::uint64_t epoch) {
    capturing_.drawn.wait();
    OverviewTexture& picture = capturing_.picture;
    make_room(picture.squares, viewport,
              {.format = gl::TextureFormat::r8, .label = "the view of the cells"});
    if (!engine.draw_overview(viewport, picture.squares)) {
        const std::vector<std::uint8_t> squares = engine.overview(viewport);
        picture.squares.upload({{}, {viewport.squares.width, viewport.squares.height}},
                               std::as_bytes(std::span{squares}));
    }
    gl::finish();
    picture.viewport = viewport;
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
        lock.unlock();
        shown_.drawn = gl::Fence::here();
        lock.lock();
        std::swap(waiting_, shown_);
    }
    return shown_.picture.serial > 0 ? &shown_.picture : nullptr;
}

} // namespace tessera

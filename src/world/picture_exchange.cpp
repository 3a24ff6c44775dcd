#include "world/picture_exchange.hpp"

#include "engines/gpu/overview_texture.hpp"
#include "gl/device.hpp"

namespace tessera {

void PictureExchange::capture(Engine& engine, const Viewport& viewport, std::uint64_t epoch) {
    make_room(capturing_.squares, viewport,
              {.format = gl::TextureFormat::r8, .label = "the view of the cells"});
    gpu::capture_overview(engine, viewport, capturing_.squares);
    gl::finish();
    capturing_.viewport = viewport;
    capturing_.rule = engine.rule();
    capturing_.generation = engine.generation();
    capturing_.epoch = epoch;
    capturing_.serial = ++captured_;
    const std::scoped_lock lock{mutex_};
    std::swap(capturing_, waiting_);
}

void PictureExchange::release() {
    capturing_ = {};
    waiting_ = {};
    shown_ = {};
}

const OverviewTexture* PictureExchange::newest() {
    const std::scoped_lock lock{mutex_};
    if (waiting_.serial > shown_.serial) {
        // The other context may overwrite the old picture as soon as it is handed back.
        gl::finish();
        std::swap(waiting_, shown_);
    }
    return shown_.serial > 0 ? &shown_ : nullptr;
}

} // namespace tessera

#include "workspace/picture_exchange.hpp"

#include "gpu/device.hpp"
#include "gpu/overview_texture.hpp"

namespace tessera {

void PictureExchange::capture(Engine& engine, const Viewport& viewport, std::uint64_t epoch) {
    gpu::make_room(capturing_.squares, viewport,
                   {.format = gpu::Format::r8, .label = "the view of the cells"});
    gpu::capture_overview(engine, viewport, capturing_.squares);
    gpu::finish();
    capturing_.viewport = viewport;
    capturing_.states = engine.rule().states;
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

const gpu::Picture* PictureExchange::newest() {
    const std::scoped_lock lock{mutex_};
    if (waiting_.serial > shown_.serial) {
        // The other context may overwrite the old picture as soon as it is handed back.
        gpu::finish();
        std::swap(waiting_, shown_);
    }
    return shown_.serial > 0 ? &shown_ : nullptr;
}

} // namespace tessera

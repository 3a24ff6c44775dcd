#include "world/picture_exchange.hpp"

#include "gl/device.hpp"
#include "platform/page.hpp"
#include "render/far_view.hpp"

namespace tessera {
namespace {

gl::Texture& roomy_squares(OverviewTexture& picture, const Viewport& viewport) {
    gl::Texture& texture = viewport.of_states ? picture.states : picture.squares;
    make_room(texture, viewport,
              {.format = gl::TextureFormat::r8, .label = "the view of the cells"});
    return texture;
}

void upload_squares(OverviewTexture& picture, const Viewport& viewport,
                    std::span<const std::uint8_t> values) {
    const Rect& squares = viewport.squares;
    roomy_squares(picture, viewport)
        .upload({{}, {squares.width, squares.height}}, std::as_bytes(values));
}

[[maybe_unused]] void draw_squares(OverviewTexture& picture, const Viewport& viewport,
                                   Engine& engine) {
    if (!engine.draw_overview(viewport, roomy_squares(picture, viewport))) {
        upload_squares(picture, viewport, engine.overview(viewport));
    }
}

} // namespace

void PictureExchange::capture(Engine& engine, const Viewport& viewport, std::uint64_t epoch) {
    OverviewTexture& picture = capturing_.picture;
    picture.viewport = viewport;
    picture.has_states = viewport.level > 0 && engine.rule().states > 2;
    if (viewport.level > 0) {
        const Statistics statistics = engine.statistics();
        picture.occupied = statistics.bounds;
        picture.density_gain = density_gain(statistics, viewport.level);
    }
    if constexpr (platform::in_browser) {
        capturing_.bytes = engine.overview(viewport);
        if (picture.has_states) {
            capturing_.state_bytes = engine.overview(viewport.for_states());
        }
    } else {
        capturing_.drawn.wait();
        draw_squares(picture, viewport, engine);
        if (picture.has_states) {
            draw_squares(picture, viewport.for_states(), engine);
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
            shown_.picture.states = std::move(waiting_.picture.states);
            lock.unlock();
            const Viewport& viewport = shown_.picture.viewport;
            upload_squares(shown_.picture, viewport, shown_.bytes);
            if (shown_.picture.has_states) {
                upload_squares(shown_.picture, viewport.for_states(), shown_.state_bytes);
            }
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

#pragma once

#include "gl/fence.hpp"
#include "render/cell_renderer.hpp"

#include <mutex>

namespace tessera {

/// Hands pictures of the world from the thread that steps it to the thread that draws. Of three
/// textures each thread has one and the newest waits in between, so neither waits for the other.
/// In a browser, where contexts share nothing, the three hold bytes, and only the window has a
/// texture.
class PictureExchange {
public:
    /// On the stepping thread.
    void capture(Engine& engine, const Viewport& viewport, std::uint64_t epoch);
    /// On the stepping thread, before its context goes.
    void release();

    /// On the drawing thread: the newest picture, valid until the next call. Null before the first.
    [[nodiscard]] const OverviewTexture* newest();

private:
    struct Slot {
        OverviewTexture picture;
        /// The picture must not be overwritten before the window's last use of it is past.
        gl::Fence drawn;
        std::vector<std::uint8_t> bytes;
        std::vector<std::uint8_t> state_bytes;
    };

    Slot capturing_;
    std::uint64_t captured_ = 0;
    std::mutex mutex_;
    Slot waiting_;
    Slot shown_;
};

} // namespace tessera

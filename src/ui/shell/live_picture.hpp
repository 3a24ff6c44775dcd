#pragma once

#include "gl/texture.hpp"

#include <memory>

namespace tessera::ui {

/// A moving picture that one tab lends to another.
class LivePicture {
public:
    LivePicture() = default;
    virtual ~LivePicture() = default;
    LivePicture(const LivePicture&) = delete;
    LivePicture& operator=(const LivePicture&) = delete;

    /// The picture as it is now, with its bottom row first. Call this in each frame that shows it;
    /// the window is woken when there is a new one.
    [[nodiscard]] virtual std::shared_ptr<const gl::Texture> frame(glm::ivec2 size) = 0;
    [[nodiscard]] virtual bool running() const = 0;
    virtual void set_running(bool running) = 0;
};

} // namespace tessera::ui

#pragma once

#include "formats/picture.hpp"
#include "gpu/texture.hpp"
#include "ui/box.hpp"

#include <memory>

namespace tessera::ui {

/// A picture that the window can show.
class PictureTexture {
public:
    explicit PictureTexture(const Picture& picture);

    /// Pixel for pixel, in the middle of `box`.
    void draw(const Box& box) const;

private:
    std::shared_ptr<gpu::Texture> texture_;
};

} // namespace tessera::ui

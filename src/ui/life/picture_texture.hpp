#pragma once

#include "gl/texture.hpp"
#include "render/picture.hpp"
#include "ui/widgets/box.hpp"

#include <memory>

namespace tessera::ui {

/// A picture that the window can show.
class PictureTexture {
public:
    explicit PictureTexture(const Picture& picture);

    /// Pixel for pixel, in the middle of `box`.
    void draw(const Box& box) const;

private:
    std::shared_ptr<gl::Texture> texture_;
};

} // namespace tessera::ui

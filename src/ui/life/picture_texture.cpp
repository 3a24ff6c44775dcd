#include "ui/life/picture_texture.hpp"

#include "ui/life/grid/grid_view.hpp"
#include "ui/shell/frame.hpp"

#include <algorithm>
#include <cmath>

namespace tessera::ui {

PictureTexture::PictureTexture(const Picture& picture)
    : texture_{std::make_shared<gl::Texture>(
          gl::TextureDescriptor{.size = {picture.width, picture.height}, .label = "a preview"})} {
    std::vector<ImU32> inks(picture.pixels.size());
    std::ranges::transform(picture.pixels, inks.begin(),
                           [&](std::uint8_t pixel) { return to_ink(picture.colours[pixel]); });
    texture_->upload(texture_->area(), std::as_bytes(std::span{inks}));
}

void PictureTexture::draw(const Box& box) const {
    const glm::vec2 pixels{texture_->size()};
    const ImVec2 size{pixels.x, pixels.y};
    const ImVec2 exact = Box::around(box.centre(), size).min;
    const ImVec2 corner{std::floor(exact.x), std::floor(exact.y)};
    draw_texture(texture_, Box::at(corner, size));
}

} // namespace tessera::ui

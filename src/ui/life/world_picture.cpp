#include "ui/life/world_picture.hpp"

#include "ui/life/grid/grid_view.hpp"
#include "ui/shell/frame.hpp"

namespace tessera::ui {

std::shared_ptr<const gl::Texture> WorldPicture::frame(glm::ivec2 size) {
    if (!renderer_) {
        renderer_.emplace();
    }
    if (!texture_ || texture_->size() != size) {
        texture_ = std::make_shared<gl::Texture>(gl::TextureDescriptor{
            .size = size, .filter = gl::Filter::linear, .label = "the world on the tiles"});
        gl::Canvas{}.clear(*texture_);
    }
    since_frame_.emplace();
    const bool gliding = workspace_.navigator().move_camera(size, theme().scale, 1.0 / 60);
    if (gliding || running()) {
        redraw_after(gliding ? 0 : 0.5);
    }
    if (const OverviewTexture* picture = workspace_.navigator().look()) {
        renderer_->draw(*picture, workspace_.settings().style,
                        placement_of(workspace_.camera(), workspace_.status().grid, {}),
                        texture_.get());
    }
    return texture_;
}

} // namespace tessera::ui

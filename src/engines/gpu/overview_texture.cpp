#include "engines/gpu/overview_texture.hpp"

#include "engines/dense/dense_engine.hpp"
#include "engines/gpu/texture_field.hpp"

namespace tessera::gpu {

void capture_overview(Engine& engine, const Viewport& viewport, gl::Texture& target) {
    auto* dense = dynamic_cast<DenseEngine*>(&engine.delegate());
    if (auto* field = dense != nullptr && viewport.doublings == 0
                          ? dynamic_cast<TextureField*>(&dense->field())
                          : nullptr) {
        field->draw_overview(viewport, target);
        return;
    }
    const std::vector<std::uint8_t> squares = engine.overview(viewport);
    target.upload({{}, {viewport.squares.width, viewport.squares.height}},
                  std::as_bytes(std::span{squares}));
}

} // namespace tessera::gpu

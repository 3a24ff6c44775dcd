#include "gpu/overview_texture.hpp"

namespace tessera::gpu {

void capture_overview(Engine& engine, const Viewport& viewport, Texture& target) {
    const std::vector<std::uint8_t> squares = engine.overview(viewport);
    target.upload({{}, {viewport.squares.width, viewport.squares.height}},
                  std::as_bytes(std::span{squares}));
}

} // namespace tessera::gpu

#pragma once

#include "render/palette.hpp"

#include <glm/vec3.hpp>

namespace tessera {

/// As shaders take a colour.
[[nodiscard]] inline glm::vec3 as_rgb(Colour colour) {
    return glm::vec3{colour.red, colour.green, colour.blue} / 255.0F;
}

} // namespace tessera

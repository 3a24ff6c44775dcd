#pragma once

// Private to gl/: no OpenGL call or bare name leaves this folder.

#include "gl/texture.hpp"

#include <glad/gl.h>

namespace tessera::gl {

/// How OpenGL spells a TextureFormat.
struct GlFormat {
    GLenum internal;
    GLenum channels;
    GLenum type;
    std::size_t bytes;
};

[[nodiscard]] GlFormat gl_format(TextureFormat format);

/// Throws InputError if the allocation just made, of `bytes` for `label`, failed.
void check_allocation(std::string_view label, std::size_t bytes);

} // namespace tessera::gl

#pragma once

// Private to gpu/: no OpenGL call or bare name leaves this folder.

#include "gpu/texture.hpp"

#include <glad/gl.h>

namespace tessera::gpu {

/// How OpenGL spells a Format.
struct GlFormat {
    GLenum internal;
    GLenum channels;
    GLenum type;
    std::size_t bytes;
};

[[nodiscard]] GlFormat gl_format(Format format);

/// Throws InputError if the allocation just made, of `bytes` for `label`, failed.
void check_allocation(std::string_view label, std::size_t bytes);

} // namespace tessera::gpu

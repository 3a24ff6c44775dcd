#include "gl/gl.hpp"

#include "support/error.hpp"

namespace tessera::gl {

GlFormat gl_format(TextureFormat format) {
    switch (format) {
    case TextureFormat::r8:
        return {GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1};
    case TextureFormat::r32ui:
        return {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, 4};
    case TextureFormat::rgba32ui:
        return {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, 16};
    case TextureFormat::rgba8:
        break;
    }
    return {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4};
}

void check_allocation(std::string_view label, std::size_t bytes) {
    if (glGetError() != GL_NO_ERROR) {
        throw InputError{"the graphics driver has no room for {}, which needs {} MiB in one piece; "
                         "choose a smaller size or the cpu engine",
                         label, (bytes >> 20U) + 1};
    }
}

} // namespace tessera::gl

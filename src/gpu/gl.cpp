#include "gpu/gl.hpp"

#include "support/error.hpp"

namespace tessera::gpu {

GlFormat gl_format(Format format) {
    switch (format) {
    case Format::r8:
        return {GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1};
    case Format::rg8:
        return {GL_RG8, GL_RG, GL_UNSIGNED_BYTE, 2};
    case Format::r32ui:
        return {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, 4};
    case Format::rgba32ui:
        return {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, 16};
    case Format::rgba8:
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

} // namespace tessera::gpu

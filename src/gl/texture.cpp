#include "gl/texture.hpp"

#include "gl/gl.hpp"

#include <algorithm>

namespace tessera::gl {

Texture::Texture(const TextureDescriptor& descriptor)
    : size_{descriptor.size}, layers_{descriptor.layers}, format_{descriptor.format} {
    GLuint name = 0;
    glGenTextures(1, &name);
    handle_ = Handle{name, [](GLuint old) { glDeleteTextures(1, &old); }};
    bind();

    const GLenum target = layers_ > 0 ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D;
    const GLint filter = descriptor.filter == Filter::linear ? GL_LINEAR : GL_NEAREST;
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, 0);

    const GlFormat format = gl_format(format_);
    const auto internal = static_cast<GLint>(format.internal);
    glGetError();
    if (layers_ > 0) {
        glTexImage3D(target, 0, internal, size_.x, size_.y, layers_, 0, format.channels,
                     format.type, nullptr);
    } else {
        glTexImage2D(target, 0, internal, size_.x, size_.y, 0, format.channels, format.type,
                     nullptr);
    }
    const auto texels = std::int64_t{size_.x} * size_.y * std::max(layers_, 1);
    check_allocation(descriptor.label, static_cast<std::size_t>(texels) * format.bytes);
}

void Texture::upload(const Area& area, std::span<const std::byte> texels) {
    const GlFormat format = gl_format(format_);
    bind();
    if (layers_ > 0) {
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, area.origin.x, area.origin.y, 0, area.size.x,
                        area.size.y, layers_, format.channels, format.type, texels.data());
    } else {
        glTexSubImage2D(GL_TEXTURE_2D, 0, area.origin.x, area.origin.y, area.size.x, area.size.y,
                        format.channels, format.type, texels.data());
    }
}

void Texture::bind() const {
    glBindTexture(layers_ > 0 ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D, handle_.name());
}

} // namespace tessera::gl

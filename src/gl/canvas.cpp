#include "gl/canvas.hpp"

#include "gl/gl.hpp"
#include "platform/page.hpp"
#include "support/error.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace tessera::gl {
namespace {

/// OpenGL 3.3 promises this many colour attachments. WebGL 2 may have only four.
constexpr int max_layers = 8;

Handle make_framebuffer() {
    GLuint name = 0;
    glGenFramebuffers(1, &name);
    return {name, [](GLuint old) { glDeleteFramebuffers(1, &old); }};
}

Handle make_vertex_array() {
    GLuint name = 0;
    glGenVertexArrays(1, &name);
    return {name, [](GLuint old) { glDeleteVertexArrays(1, &old); }};
}

void require_complete(GLenum framebuffer) {
    if (const GLenum status = glCheckFramebufferStatus(framebuffer);
        status != GL_FRAMEBUFFER_COMPLETE) {
        throw Failure{"the graphics driver cannot draw to a texture (framebuffer status {:#x}); "
                      "update it or use --engine cpu",
                      status};
    }
}

int layer_count(const Texture& texture) {
    return std::max(texture.layers(), 1);
}

} // namespace

Canvas::Canvas()
    : drawing_{make_framebuffer()}, reading_{make_framebuffer()}, vertices_{make_vertex_array()} {}

void Canvas::attach_for_drawing(Texture& target) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, drawing_.name());
    std::array<GLenum, max_layers> attachments{};
    const int attached = std::exchange(attached_layers_, layer_count(target));
    for (int layer = 0; layer < std::max(attached, layer_count(target)); ++layer) {
        const GLenum attachment = GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(layer);
        const GLuint name = layer < layer_count(target) ? target.handle_.name() : 0;
        attachments[static_cast<std::size_t>(layer)] = attachment;
        if (target.layers() > 0) {
            glFramebufferTextureLayer(GL_DRAW_FRAMEBUFFER, attachment, name, 0, layer);
        } else {
            glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, attachment, GL_TEXTURE_2D, name, 0);
        }
    }
    glDrawBuffers(layer_count(target), attachments.data());
    // In a browser the question waits for another process.
    if (const std::pair kind{target.format(), target.layers()}; !drawable_.contains(kind)) {
        require_complete(GL_DRAW_FRAMEBUFFER);
        drawable_.insert(kind);
    }
}

void Canvas::attach_for_reading(const Texture& source, int layer) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, reading_.name());
    if (source.layers() > 0) {
        glFramebufferTextureLayer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, source.handle_.name(),
                                  0, layer);
    } else {
        glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                               source.handle_.name(), 0);
    }
    require_complete(GL_READ_FRAMEBUFFER);
}

void Canvas::cover(const Program& program, const Area& area) {
    program.use();
    glViewport(area.origin.x, area.origin.y, area.size.x, area.size.y);
    glBindVertexArray(vertices_.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Canvas::draw(const Program& program, Texture& target, const Area& area) {
    attach_for_drawing(target);
    cover(program, area);
}

void Canvas::target_window() {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
}

void Canvas::draw_to_window(const Program& program, const Area& area) {
    target_window();
    cover(program, area);
}

void Canvas::clear(Texture& target) {
    attach_for_drawing(target);
    for (int layer = 0; layer < layer_count(target); ++layer) {
        if (gl_format(target.format()).type == GL_UNSIGNED_INT) {
            glClearBufferuiv(GL_COLOR, layer, std::array<GLuint, 4>{}.data());
        } else {
            glClearBufferfv(GL_COLOR, layer, std::array<GLfloat, 4>{}.data());
        }
    }
}

void Canvas::clear_window(glm::vec4 colour) {
    target_window();
    glClearColor(colour.r, colour.g, colour.b, colour.a);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Canvas::clear_window(glm::vec4 colour, const Area& area) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(area.origin.x, area.origin.y, std::max(area.size.x, 0), std::max(area.size.y, 0));
    clear_window(colour);
    glDisable(GL_SCISSOR_TEST);
}

void Canvas::copy(const Texture& source, const Area& area, Texture& target, glm::ivec2 place) {
    const auto [x, y] = std::pair{area.origin.x, area.origin.y};
    target.bind();
    for (int layer = 0; layer < layer_count(target); ++layer) {
        attach_for_reading(source, layer);
        if (target.layers() > 0) {
            glCopyTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, place.x, place.y, layer, x, y, area.size.x,
                                area.size.y);
        } else {
            glCopyTexSubImage2D(GL_TEXTURE_2D, 0, place.x, place.y, x, y, area.size.x, area.size.y);
        }
    }
}

void Canvas::download(const Texture& source, const Area& area, std::span<std::byte> texels) {
    if (platform::in_browser && source.format() == TextureFormat::r8) {
        // WebGL promises to read only all four channels.
        std::vector<std::array<std::byte, 4>> pixels(texels.size());
        attach_for_reading(source, 0);
        glReadPixels(area.origin.x, area.origin.y, area.size.x, area.size.y, GL_RGBA,
                     GL_UNSIGNED_BYTE, pixels.data());
        std::ranges::transform(pixels, texels.begin(), [](auto pixel) { return pixel.front(); });
        return;
    }
    const GlFormat format = gl_format(source.format());
    const std::size_t layer_bytes = texels.size() / static_cast<std::size_t>(layer_count(source));
    for (int layer = 0; layer < layer_count(source); ++layer) {
        attach_for_reading(source, layer);
        glReadPixels(area.origin.x, area.origin.y, area.size.x, area.size.y, format.channels,
                     format.type,
                     texels.subspan(static_cast<std::size_t>(layer) * layer_bytes).data());
    }
}

} // namespace tessera::gl

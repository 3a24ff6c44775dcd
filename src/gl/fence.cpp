#include "gl/fence.hpp"

#include "gl/gl.hpp"

namespace tessera::gl {

void Fence::Release::operator()(void* sync) const {
    glDeleteSync(static_cast<GLsync>(sync));
}

Fence Fence::here() {
    Fence fence;
    fence.sync_.reset(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
    // Another context could wait for ever for commands that were never handed over.
    glFlush();
    return fence;
}

void Fence::wait() {
    constexpr GLuint64 a_second = 1'000'000'000;
    while (sync_ &&
           glClientWaitSync(static_cast<GLsync>(sync_.get()), 0, a_second) == GL_TIMEOUT_EXPIRED) {
    }
    sync_.reset();
}

} // namespace tessera::gl

#include "gl/buffer.hpp"

#include "gl/gl.hpp"
#include "support/error.hpp"

namespace tessera::gl {

Buffer::Buffer(std::size_t words, std::string_view label) {
    const auto bytes = static_cast<GLsizeiptr>(words * sizeof(std::uint32_t));
    GLint64 limit = 0;
    glGetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &limit);
    if (bytes > limit) {
        throw InputError{"{} needs {} MiB, and the graphics driver allows {} MiB; choose a smaller "
                         "size or another engine",
                         label, (bytes >> 20) + 1, limit >> 20};
    }
    GLuint name = 0;
    glGenBuffers(1, &name);
    handle_ = Handle{name, [](GLuint old) { glDeleteBuffers(1, &old); }};
    glBindBuffer(GL_SHADER_STORAGE_BUFFER, name);
    glGetError();
    glBufferData(GL_SHADER_STORAGE_BUFFER, bytes, nullptr, GL_DYNAMIC_COPY);
    check_allocation(label, static_cast<std::size_t>(bytes));
    glClearBufferData(GL_SHADER_STORAGE_BUFFER, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, nullptr);
}

// NOLINTBEGIN(readability-make-member-function-const): the words change, though not the handle
void Buffer::write(std::span<const std::uint32_t> words) {
    glBindBuffer(GL_SHADER_STORAGE_BUFFER, handle_.name());
    glBufferSubData(GL_SHADER_STORAGE_BUFFER, 0, static_cast<GLsizeiptr>(words.size_bytes()),
                    words.data());
}

void Buffer::bind(unsigned binding) {
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, handle_.name());
}
// NOLINTEND(readability-make-member-function-const)

void Buffer::dispatch(const Program& program, std::size_t first_word) const {
    program.use();
    glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, handle_.name());
    glDispatchComputeIndirect(static_cast<GLintptr>(first_word * sizeof(std::uint32_t)));
}

void dispatch(const Program& program, glm::ivec2 groups) {
    program.use();
    glDispatchCompute(static_cast<GLuint>(groups.x), static_cast<GLuint>(groups.y), 1);
}

void barrier() {
    glMemoryBarrier(GL_ALL_BARRIER_BITS);
}

} // namespace tessera::gl

#pragma once

#include "gl/handle.hpp"
#include "gl/program.hpp"

#include <cstdint>
#include <span>

// Compute shaders and their memory. All of this needs OpenGL 4.3.
namespace tessera::gl {

/// 32-bit words that shaders read and write. They start as zeros.
class Buffer {
public:
    /// Throws InputError, with the amount needed, if the driver has no room for it.
    Buffer(std::size_t words, std::string_view label);

    /// Replaces the first words.
    void write(std::span<const std::uint32_t> words);
    /// Makes this the storage block with `layout(binding = ...)`.
    void bind(unsigned binding);

    /// Runs as many work groups as the three words from `first_word` say.
    void dispatch(const Program& program, std::size_t first_word) const;

private:
    Handle handle_;
};

void dispatch(const Program& program, glm::ivec2 groups);

/// Makes what the dispatches so far wrote visible to every later command.
void barrier();

} // namespace tessera::gl

#pragma once

#include "gl/handle.hpp"
#include "gl/texture.hpp"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <map>
#include <string>
#include <string_view>

namespace tessera::gl {

struct ProgramDescriptor {
    /// A file of shaders/. A .comp file is a compute program; a .frag file colours every pixel
    /// of the area that a Canvas draws. It may `#include "other.glsl"`.
    std::string_view file;
    /// Text to include under names that are not files.
    std::map<std::string, std::string, std::less<>> generated;
};

/// A linked shader program. Each setter also makes it the current program.
class Program {
public:
    /// Throws Failure with the compiler's log.
    explicit Program(const ProgramDescriptor& descriptor);

    Program& set(const char* uniform, bool value);
    Program& set(const char* uniform, int value);
    Program& set(const char* uniform, unsigned value);
    Program& set(const char* uniform, float value);
    Program& set(const char* uniform, glm::ivec2 value);
    Program& set(const char* uniform, glm::ivec4 value);
    Program& set(const char* uniform, glm::vec2 value);
    Program& set(const char* uniform, glm::vec3 value);
    Program& set(const char* uniform, glm::vec4 value);
    Program& set(const char* uniform, std::span<const std::uint32_t> values);
    /// Binds a texture for sampling. Programs share the texture units, so do this for every draw.
    Program& set(const char* uniform, const Texture& texture);
    /// Binds a texture for imageLoad and imageStore, likewise for every dispatch.
    Program& set_image(const char* uniform, Texture& texture);

    void use() const;

private:
    /// Makes the program current and finds a uniform.
    int locate(const char* uniform);

    Handle handle_;
    std::map<std::string, int, std::less<>> locations_;
    std::map<std::string, int, std::less<>> texture_units_;
    std::map<std::string, int, std::less<>> image_units_;
};

} // namespace tessera::gl

#include "gl/program.hpp"

#include "gl/gl.hpp"
#include "platform/page.hpp"
#include "support/embedded.hpp"
#include "support/error.hpp"

#include <array>
#include <sstream>

namespace tessera::embedded {
std::span<const EmbeddedFile> shaders();
} // namespace tessera::embedded

namespace tessera::gl {
namespace {

/// A shader's text with its includes filled in, which GLSL cannot do by itself.
std::string expanded_source(std::string_view file, const ProgramDescriptor& descriptor) {
    // Shaders keep to what GLSL 3.30 and GLSL ES 3.00 have in common.
    constexpr std::string_view webgl_prologue =
        "#version 300 es\nprecision highp float; precision highp int; precision highp sampler2D; "
        "precision highp usampler2D; precision highp usampler2DArray;\n";
    constexpr std::string_view directive = "#include \"";
    const auto generated = descriptor.generated.find(file);
    std::istringstream lines{generated != descriptor.generated.end()
                                 ? generated->second
                                 : std::string{embedded_contents(embedded::shaders(), file)}};
    std::string source;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(directive)) {
            const std::size_t length = line.rfind('"') - directive.size();
            source += expanded_source(line.substr(directive.size(), length), descriptor);
        } else if (platform::in_browser && line.starts_with("#version")) {
            source += webgl_prologue;
        } else {
            source += line + '\n';
        }
    }
    return source;
}

void attach(GLuint program, GLenum stage, const std::string& source) {
    const Handle shader{glCreateShader(stage), [](GLuint old) { glDeleteShader(old); }};
    const char* text = source.c_str();
    glShaderSource(shader.name(), 1, &text, nullptr);
    glCompileShader(shader.name());
    glAttachShader(program, shader.name());
}

std::string build_log(GLuint program) {
    std::array<GLuint, 2> shaders{};
    GLsizei count = 0;
    glGetAttachedShaders(program, shaders.size(), &count, shaders.data());
    std::array<char, 2048> text{};
    std::string log;
    for (const GLuint shader : std::span{shaders}.first(static_cast<std::size_t>(count))) {
        glGetShaderInfoLog(shader, text.size(), nullptr, text.data());
        log += text.data();
    }
    glGetProgramInfoLog(program, text.size(), nullptr, text.data());
    return log + text.data();
}

int unit_for(std::map<std::string, int, std::less<>>& units, const char* uniform) {
    return units.try_emplace(uniform, static_cast<int>(units.size())).first->second;
}

} // namespace

Program::Program(const ProgramDescriptor& descriptor)
    : handle_{glCreateProgram(), [](GLuint old) { glDeleteProgram(old); }} {
    const std::string source = expanded_source(descriptor.file, descriptor);
    if (descriptor.file.ends_with(".comp")) {
        attach(handle_.name(), GL_COMPUTE_SHADER, source);
    } else {
        attach(handle_.name(), GL_VERTEX_SHADER, expanded_source("cover.vert", descriptor));
        attach(handle_.name(), GL_FRAGMENT_SHADER, source);
    }
    glLinkProgram(handle_.name());
    GLint linked = GL_FALSE;
    glGetProgramiv(handle_.name(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        throw Failure{
            "the graphics driver rejects the shader {}; update it or use --engine cpu\n{}",
            descriptor.file, build_log(handle_.name())};
    }
}

void Program::use() const {
    glUseProgram(handle_.name());
}

int Program::locate(const char* uniform) {
    use();
    auto known = locations_.find(uniform);
    if (known == locations_.end()) {
        known = locations_.emplace(uniform, glGetUniformLocation(handle_.name(), uniform)).first;
    }
    return known->second;
}

Program& Program::set(const char* uniform, bool value) {
    return set(uniform, value ? 1 : 0);
}

Program& Program::set(const char* uniform, int value) {
    glUniform1i(locate(uniform), value);
    return *this;
}

Program& Program::set(const char* uniform, unsigned value) {
    glUniform1ui(locate(uniform), value);
    return *this;
}

Program& Program::set(const char* uniform, float value) {
    glUniform1f(locate(uniform), value);
    return *this;
}

Program& Program::set(const char* uniform, glm::ivec2 value) {
    glUniform2i(locate(uniform), value.x, value.y);
    return *this;
}

Program& Program::set(const char* uniform, glm::ivec4 value) {
    glUniform4i(locate(uniform), value.x, value.y, value.z, value.w);
    return *this;
}

Program& Program::set(const char* uniform, glm::vec2 value) {
    glUniform2f(locate(uniform), value.x, value.y);
    return *this;
}

Program& Program::set(const char* uniform, glm::vec3 value) {
    glUniform3f(locate(uniform), value.x, value.y, value.z);
    return *this;
}

Program& Program::set(const char* uniform, glm::vec4 value) {
    glUniform4f(locate(uniform), value.x, value.y, value.z, value.w);
    return *this;
}

Program& Program::set(const char* uniform, std::span<const std::uint32_t> values) {
    glUniform1uiv(locate(uniform), static_cast<GLsizei>(values.size()), values.data());
    return *this;
}

Program& Program::set(const char* uniform, const Texture& texture) {
    // Unit 0 is left for uploads, which would otherwise unbind a program's texture.
    const int unit = 1 + unit_for(texture_units_, uniform);
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    texture.bind();
    glActiveTexture(GL_TEXTURE0);
    return set(uniform, unit);
}

Program& Program::set_image(const char* uniform, Texture& texture) {
    const int unit = unit_for(image_units_, uniform);
    glBindImageTexture(static_cast<GLuint>(unit), texture.handle_.name(), 0,
                       texture.layers() > 0 ? GL_TRUE : GL_FALSE, 0, GL_READ_WRITE,
                       gl_format(texture.format()).internal);
    return set(uniform, unit);
}

} // namespace tessera::gl

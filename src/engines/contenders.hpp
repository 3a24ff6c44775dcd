#pragma once

#include "engines/engines.hpp"

#include <array>

namespace tessera {

/// The engines that `auto` chooses among. The shader is `compute`, or else `fragment`.
enum class Contender : std::size_t { shader, cpu, hashlife };

/// What the choice of an engine depends on, apart from timing.
struct WorldOutline {
    Rule rule;
    Grid grid;
    Statistics statistics;

    /// Whether a dense engine has room for it, and for it to grow a while.
    [[nodiscard]] bool fits_dense() const;
    /// Whether a shader, which stores empty space too, would waste little memory on it.
    [[nodiscard]] bool modest_for_shader() const;
    /// HashLife crawls where life touches an edge, so it is tried on the infinite plane only.
    [[nodiscard]] bool suits_hashlife() const;
};

/// Makes each contender when it is first needed, and keeps it, with what it has compiled or learnt.
class Contenders {
public:
    explicit Contenders(const EngineOptions& options) : options_{options} {}

    /// Null if there is no OpenGL for the shader.
    [[nodiscard]] Engine* get(Contender contender);
    /// Whether a contender can be expected to hold the world. This opens no OpenGL context.
    [[nodiscard]] bool eligible(Contender contender, const WorldOutline& world) const;
    /// False until the shader has been made, if ever.
    [[nodiscard]] bool shader_is_software() const { return software_; }

private:
    void make_shader();

    EngineOptions options_;
    std::array<std::unique_ptr<Engine>, 3> engines_;
    bool no_opengl_ = options_.without_opengl;
    bool software_ = false;
};

} // namespace tessera

#pragma once

#include "engines/dense/kernel_check.hpp"
#include "engines/engines.hpp"
#include "engines/shape_tuner.hpp"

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
    explicit Contenders(EngineOptions options) : options_{std::move(options)} {}

    /// Null if there is no shader that works.
    [[nodiscard]] Engine* get(Contender contender);
    /// Whether a contender can be expected to hold the world. This opens no OpenGL context.
    [[nodiscard]] bool eligible(Contender contender, const WorldOutline& world) const;
    /// False until the shader has been made, if ever.
    [[nodiscard]] bool shader_is_software() const { return software_; }

    /// Says why the shader is given up. From now on `get` gives the next kind, if there is one.
    void discard_shader(const Failure& fault);
    /// On a GPU that has not been tuned, times one more kernel shape. True once that is over, and
    /// `get` gives a new shader of the fastest shape.
    bool tune_shader();

private:
    enum class ShaderKind { compute, fragment, none };

    void make_shader();
    [[nodiscard]] std::unique_ptr<Engine>& shader() {
        return engines_[static_cast<std::size_t>(Contender::shader)];
    }

    EngineOptions options_;
    std::array<std::unique_ptr<Engine>, 3> engines_;
    /// Former shaders. One may still hold the world.
    std::vector<std::unique_ptr<Engine>> replaced_;
    ShaderKind shader_kind_ = options_.without_opengl ? ShaderKind::none : ShaderKind::compute;
    bool software_ = false;
    bool warned_ = false;
    std::optional<ShapeTuner> tuner_;
    bool untuned_ = false;
};

} // namespace tessera

#pragma once

#include "engines/dense/kernel_check.hpp"
#include "engines/engine_policy.hpp"
#include "engines/engines.hpp"
#include "engines/period_skipper.hpp"
#include "engines/shape_tuner.hpp"

namespace tessera {

/// Moves one world among the engines of `auto`. It makes each when it is first needed, and keeps
/// it, with what it has compiled or learnt.
class Contenders {
public:
    explicit Contenders(EngineOptions options);

    /// The one that has the world.
    [[nodiscard]] Engine& engine() const { return *engine_; }
    [[nodiscard]] const Choice& choice() const { return choice_; }
    [[nodiscard]] bool skips_periods() const;

    /// Whether a contender can be expected to hold the world. This opens no OpenGL context.
    [[nodiscard]] bool eligible(Contender contender, const WorldOutline& world) const;
    /// False until the shader has been made, if ever.
    [[nodiscard]] bool shader_is_software() const { return software_; }

    /// Replaces the world. Throws an Error, and changes nothing, if the contender cannot hold it.
    void load(const Choice& choice, const Pattern& pattern);
    /// False if the contender cannot hold the world.
    bool move_to(const Choice& choice);
    /// Lets a contender try a copy. If it wins it has the world, at most `most` generations on.
    bool challenge(const EngineChallenge& challenge, const WorldOutline& world, Generation most,
                   const Interrupt& interrupt);
    /// Moves the world from a shader that has failed to the next engine.
    void leave_shader(const KernelFault& fault);
    /// On a GPU that has not been tuned, times one more kernel shape. True once that is over, and
    /// the next shader will be of the fastest shape.
    bool tune_shader();

private:
    enum class ShaderKind { compute, fragment, none };

    /// Null if there is no shader that works.
    [[nodiscard]] Engine* get(Contender contender);
    [[nodiscard]] std::unique_ptr<PeriodSkipper>& steady(Contender contender) {
        return steady_.at(static_cast<std::size_t>(contender));
    }
    void make_shader();
    /// Says why the shader is given up. From now on `get` gives the next kind, if there is one.
    void discard_shader(const Failure& fault);
    /// A contender that now holds `pattern`, with kernels that work. Throws an Error if it cannot.
    Engine& loaded(Contender contender, const Pattern& pattern);
    /// Puts a contender that holds the world in charge.
    void hand_over(const Choice& choice);

    EngineOptions options_;
    /// HashLife leaves periods out by itself.
    std::array<std::unique_ptr<PeriodSkipper>, contender_count> steady_;
    std::unique_ptr<Engine> hashlife_;
    /// Former shaders. One may still hold the world.
    std::vector<std::unique_ptr<Engine>> replaced_;
    ShaderKind shader_kind_ = options_.without_opengl ? ShaderKind::none : ShaderKind::compute;
    bool software_ = false;
    bool warned_ = false;
    std::optional<ShapeTuner> tuner_;
    bool untuned_ = false;
    Choice choice_{Contender::cpu, why::untimed};
    Engine* engine_;
};

} // namespace tessera

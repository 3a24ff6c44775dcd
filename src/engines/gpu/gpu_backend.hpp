#pragma once

#include "engines/dense/field.hpp"
#include "engines/gpu/kernel_plan.hpp"
#include "gl/canvas.hpp"
#include "gl/device.hpp"
#include "gl/headless_context.hpp"
#include "support/recent.hpp"

#include <optional>

namespace tessera::gpu {

/// A program that steps cells, and how many generations it makes in a pass.
struct Kernel {
    gl::Program& program;
    int generations;
    /// Roughly how many operations a word takes in a pass.
    std::int64_t operations;
    /// Null unless it walks a table's tree.
    const gl::Texture* tree = nullptr;

    /// Binds the textures that it reads. Do this after any other program has run.
    [[nodiscard]] gl::Program& reading(const gl::Texture& cells) const {
        return (tree != nullptr ? program.set("tree", *tree) : program).set("cells", cells);
    }
};

/// What the fields of one GPU engine share: the context and the compiled shaders.
class GpuBackend : public Backend {
public:
    /// Uses this thread's context, or opens one. `step_file` is the shader that makes a pass.
    /// Without a shape, it takes the device's.
    GpuBackend(std::string_view step_file, const std::optional<KernelShape>& shape);

    bool supports(const Rule& rule) const override;
    bool compiles_kernels() const override { return true; }
    Coordinate tile_width() const override;
    void expect_run(const Rule& rule, RunLength length) override;

    [[nodiscard]] const gl::Capabilities& device() const { return device_; }
    [[nodiscard]] const KernelShape& shape() const { return shape_; }
    [[nodiscard]] gl::Canvas& canvas() { return canvas_; }

    /// A shader that includes cells.glsl, made ready for a layout.
    [[nodiscard]] gl::Program& program(std::string_view file, const Layout& layout);
    /// The same for the best kernel that makes at most `most` generations.
    [[nodiscard]] Kernel kernel(const Rule& rule, const Layout& layout, int most);

    /// How many cells one dispatch of the kernel may step.
    [[nodiscard]] std::int64_t cells_at_once(const Kernel& kernel) const;
    /// Says that a kernel has been started over this many cells. Work goes to the GPU in jobs that
    /// are long enough to keep it busy, and far shorter than a watchdog allows.
    void note_work(const Kernel& kernel, std::int64_t cells);

private:
    struct CompiledRule {
        /// These three are empty for a table that is walked ...
        Circuit circuit;
        KernelPlan tuned;
        KernelPlan quick;
        /// ... whose tree is here.
        gl::Texture tree;

        /// By their pipeline, and whether they have walls.
        std::map<std::pair<Pipeline, bool>, gl::Program> programs;
    };

    CompiledRule& compiled(const Rule& rule);
    RunLength& run_of(const Rule& rule);

    /// First, so that it outlasts every OpenGL object.
    std::shared_ptr<gl::HeadlessContext> context_ = gl::context_for_thread();
    gl::Capabilities device_ = gl::capabilities();
    std::string_view step_file_;
    KernelShape shape_;
    gl::Canvas canvas_;
    std::int64_t unsubmitted_operations_ = 0;
    std::map<std::pair<std::string_view, int>, gl::Program> programs_;
    Recent<Rule, CompiledRule> rules_{8};
    /// The longest run that each rule has been prepared for.
    Recent<Rule, RunLength> runs_{8};
};

} // namespace tessera::gpu

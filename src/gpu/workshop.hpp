#pragma once

#include "automaton/field.hpp"
#include "gpu/canvas.hpp"
#include "gpu/device.hpp"
#include "gpu/headless_context.hpp"
#include "gpu/kernel_source.hpp"
#include "support/recent.hpp"

#include <optional>

namespace tessera::gpu {

/// A program that steps cells, and how many generations it makes in a pass.
struct Kernel {
    Program& program;
    int generations;
};

/// What the fields of one GPU engine share: the context and the compiled shaders.
class Workshop : public Backend {
public:
    /// Uses this thread's context, or opens one. `step_file` is the shader that makes a pass.
    /// Without a shape, it takes the one that suits the renderer.
    Workshop(std::string_view step_file, const std::optional<KernelShape>& shape);

    int widest_range() const override;
    void expect_long_run(const Rule& rule) override { compiled(rule).long_run = true; }

    [[nodiscard]] const Capabilities& device() const { return device_; }
    [[nodiscard]] const KernelShape& shape() const { return shape_; }
    [[nodiscard]] Canvas& canvas() { return canvas_; }

    /// A shader that includes cells.glsl, made ready for a layout.
    [[nodiscard]] Program& program(std::string_view file, const Layout& layout);
    /// The same for the best kernel that makes at most `most` generations.
    [[nodiscard]] Kernel kernel(const Rule& rule, const Layout& layout, int most);

private:
    struct CompiledRule {
        Circuit circuit;
        bool long_run = false;
        /// By the text of their settings.
        std::map<std::string, Program> programs;
    };

    CompiledRule& compiled(const Rule& rule);

    /// First, so that it outlasts every OpenGL object.
    std::shared_ptr<HeadlessContext> context_ = context_for_thread();
    Capabilities device_ = capabilities();
    std::string_view step_file_;
    KernelShape shape_;
    Canvas canvas_;
    std::map<std::pair<std::string_view, int>, Program> programs_;
    Recent<Rule, CompiledRule> rules_{8};
};

} // namespace tessera::gpu

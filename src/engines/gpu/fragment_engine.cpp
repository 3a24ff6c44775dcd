#include "engines/gpu/fragment_engine.hpp"

#include "engines/dense/dense_engine.hpp"
#include "engines/gpu/cell_texture.hpp"
#include "engines/gpu/texture_field.hpp"

namespace tessera::gpu {
namespace {

class FragmentField final : public TextureField {
public:
    using TextureField::TextureField;

    int advance(const Rule& rule, int most) override {
        const Kernel kernel = backend().kernel(rule, layout(), most);
        const int reach = kernel.generations * rule.range();
        if (!layout().stitches.empty() && ghost_depth_ < reach) {
            sew();
        }
        // Where a pass may outlast a generation, ghosts keep step, and serve the next passes too.
        ghost_depth_ = most > 1 ? std::max(ghost_depth_ - reach, 0) : 0;
        const Rect stepped = layout().live.expanded(ghost_depth_).intersected(with_ghosts());
        const gl::Program& program =
            kernel.reading(now().cells()).set("stepped", as_vector(stepped));
        const Rect drawn = stepped.aligned(folded_rows);
        const Coordinate band =
            ceil_div(backend().cells_at_once(kernel), drawn.width * folded_rows) * folded_rows;
        for (Coordinate top = drawn.y; top < drawn.bottom(); top += band) {
            backend().canvas().draw(
                program, next().cells(),
                stored_area(drawn.intersected({drawn.x, top, drawn.width, band})));
            backend().note_work(kernel, drawn.width * std::min(band, drawn.height));
        }
        swap_buffers();
        now().mark_stale(layout().live);
        return kernel.generations;
    }

private:
    void disturbed(const Rect& /*cells*/) override { ghost_depth_ = 0; }

    /// A shader cannot draw into the texture that it reads, so the ghosts go by the other buffer.
    void sew() {
        const gl::Program& program = seam_program("seam.frag").set("cells", now().cells());
        const std::vector<Rect> sides = frame_between(layout().live, with_ghosts());
        for (const Rect& side : sides) {
            backend().canvas().draw(program, next().cells(), stored_area(side));
        }
        for (const Rect& side : sides) {
            const gl::Area area = stored_area(side);
            backend().canvas().copy(next().cells(), area, now().cells(), area.origin);
        }
        ghost_depth_ = max_halo;
    }

    /// How far from the real cells the ghosts are right.
    int ghost_depth_ = 0;
};

class FragmentBackend final : public GpuBackend {
public:
    FragmentBackend() : GpuBackend{"step.frag", fragment_shape} {}

    std::string_view name() const override { return "fragment"; }
    std::unique_ptr<Field> make_field(Layout layout) override {
        return std::make_unique<FragmentField>(std::move(layout), *this);
    }
};

} // namespace

std::unique_ptr<Engine> make_fragment_engine(KernelCheck check) {
    return std::make_unique<DenseEngine>(std::make_unique<FragmentBackend>(), std::move(check));
}

} // namespace tessera::gpu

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
        if (!layout().stitches.empty()) {
            sew();
        }
        const Kernel kernel = backend().kernel(rule, layout(), most);
        const gl::Program& program = kernel.reading(now().cells());
        const Rect live = layout().live.aligned(folded_rows);
        const Coordinate band = ceil_div(max_cells_at_once, live.width * folded_rows) * folded_rows;
        for (Coordinate top = live.y; top < live.bottom(); top += band) {
            backend().canvas().draw(program, next().cells(),
                                    stored_area(live.intersected({live.x, top, live.width, band})));
            backend().note_work(kernel, live.width * std::min(band, live.height));
        }
        swap_buffers();
        now().mark_stale(live);
        return kernel.generations;
    }

private:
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
    }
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

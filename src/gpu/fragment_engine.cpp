#include "gpu/fragment_engine.hpp"

#include "automaton/dense_engine.hpp"
#include "gpu/cell_texture.hpp"
#include "gpu/texture_field.hpp"

namespace tessera::gpu {
namespace {

class FragmentField final : public TextureField {
public:
    using TextureField::TextureField;

    int advance(const Rule& rule, int most) override {
        if (!layout().stitches.empty()) {
            sew();
        }
        const Kernel kernel = workshop().kernel(rule, layout(), most);
        kernel.program.set("cells", now().cells());
        const Rect live = layout().live.aligned(folded_rows);
        const Coordinate band = ceil_div(max_cells_at_once, live.width * folded_rows) * folded_rows;
        for (Coordinate top = live.y; top < live.bottom(); top += band) {
            workshop().canvas().draw(
                kernel.program, next().cells(),
                stored_area(live.intersected({live.x, top, live.width, band})));
            flush();
        }
        swap_sheets();
        now().mark_stale(live);
        return kernel.generations;
    }

private:
    /// A shader cannot draw into the texture that it reads, so the ghosts go by the other sheet.
    void sew() {
        const Program& program = seam_program("seam.frag").set("cells", now().cells());
        const std::vector<Rect> sides = frame_between(layout().live, with_ghosts());
        for (const Rect& side : sides) {
            workshop().canvas().draw(program, next().cells(), stored_area(side));
        }
        for (const Rect& side : sides) {
            const Area area = stored_area(side);
            workshop().canvas().copy(next().cells(), area, now().cells(), area.origin);
        }
    }
};

class FragmentBackend final : public Workshop {
public:
    FragmentBackend() : Workshop{"step.frag", fragment_shape} {}

    std::string_view name() const override { return "fragment"; }
    std::unique_ptr<Field> make_field(Layout layout) override {
        return std::make_unique<FragmentField>(std::move(layout), *this);
    }
};

} // namespace

std::unique_ptr<Engine> make_fragment_engine() {
    return std::make_unique<DenseEngine>(std::make_unique<FragmentBackend>());
}

} // namespace tessera::gpu

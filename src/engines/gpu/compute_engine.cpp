#include "engines/gpu/compute_engine.hpp"

#include "engines/dense/dense_engine.hpp"
#include "engines/gpu/active_tiles.hpp"
#include "engines/gpu/cell_texture.hpp"
#include "engines/gpu/texture_field.hpp"
#include "support/error.hpp"

namespace tessera::gpu {
namespace {

/// The work group sizes of seam.comp and, in each direction, of wake.comp.
constexpr Coordinate seam_group_size = 64;
constexpr Coordinate wake_group_side = 8;

/// The texels that hold nothing but cells of `rect`.
Rect texels_inside(const Rect& rect) {
    return Rect::from_edges(ceil_div(rect.x, word_cells), ceil_div(rect.y, texel_rows),
                            rect.right() / word_cells, rect.bottom() / texel_rows);
}

class ComputeField final : public TextureField {
public:
    ComputeField(Layout plan, GpuBackend& shared)
        : TextureField{std::move(plan), shared}, tiling_{layout(), shared.shape()},
          active_tiles_{ActiveTiles{tiling_}, ActiveTiles{tiling_}},
          seam_outer_{with_ghosts().in_blocks(word_cells, texel_rows)},
          seam_inner_{texels_inside(layout().live)} {}

    int advance(const Rule& rule, int most) override {
        const Kernel kernel = backend().kernel(rule, layout(), most);
        ActiveTiles& active = active_tiles_[parity()];
        if (const Pass pass{rule, kernel.generations}; last_passes_[parity()] != pass) {
            last_passes_[parity()] = pass;
            wake(active, tiling_.tiles(), Waking::those_listed_before);
        }
        if (!layout().stitches.empty()) {
            sew(active);
        }

        active.bind_as_current();
        active_tiles_[1 - parity()].bind_as_coming();
        with_tiling(kernel.reading(now().cells()))
            .set_image("next", next().cells())
            .set_image("stale_squares", next().stale_squares_to_mark());
        for (unsigned slice = 0; slice < tiling_.slices(); ++slice) {
            active.dispatch_slice(kernel.program.set("slice", slice), slice);
            gl::flush();
        }
        gl::barrier();
        active.clear();
        swap_buffers();
        return kernel.generations;
    }

private:
    enum class Waking { all, those_listed_before };

    /// The edited cells are no longer what the other buffer leads to, so two passes must look.
    void disturbed(const Rect& cells) override {
        for (ActiveTiles& active : active_tiles_) {
            wake(active, tiling_.tiles_of(cells.expanded(max_halo)), Waking::all);
        }
    }

    gl::Program& with_tiling(gl::Program& program) const {
        const Coordinate groups =
            ceil_div(seam_outer_.area() - seam_inner_.area(), seam_group_size);
        return tiling_.describe_to(program).set("seam_groups", static_cast<unsigned>(groups));
    }

    void wake(ActiveTiles& active, const Rect& tiles, Waking waking) {
        active.bind_as_coming();
        gl::dispatch(
            with_tiling(backend().program("wake.comp", layout()))
                .set("tiles", as_vector(tiles))
                .set("only_if_listed_before", waking == Waking::those_listed_before),
            {ceil_div(tiles.width, wake_group_side), ceil_div(tiles.height, wake_group_side)});
        gl::barrier();
    }

    void sew(ActiveTiles& active) {
        active.bind_as_coming();
        active.dispatch_seam(with_tiling(seam_program("seam.comp"))
                                 .set_image("cells", now().cells())
                                 .set("outer", as_vector(seam_outer_))
                                 .set("inner", as_vector(seam_inner_)));
        gl::barrier();
    }

    Tiling tiling_;
    /// For the passes that read each buffer: the tiles that are due, and the last such pass.
    std::array<ActiveTiles, 2> active_tiles_;
    std::array<Pass, 2> last_passes_;
    /// Counted in texels.
    Rect seam_outer_;
    Rect seam_inner_;
};

class ComputeBackend final : public GpuBackend {
public:
    explicit ComputeBackend(const std::optional<KernelShape>& wanted)
        : GpuBackend{"step.comp", wanted} {
        if (!device().compute) {
            throw Failure{"the compute engine needs OpenGL 4.3, and {} offers {}; choose the "
                          "fragment or the cpu engine",
                          device().renderer, device().version};
        }
    }

    std::string_view name() const override { return "compute"; }
    std::unique_ptr<Field> make_field(Layout layout) override {
        return std::make_unique<ComputeField>(std::move(layout), *this);
    }
};

} // namespace

std::unique_ptr<Engine> make_compute_engine(const std::optional<KernelShape>& shape) {
    return std::make_unique<DenseEngine>(std::make_unique<ComputeBackend>(shape));
}

} // namespace tessera::gpu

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
          active_tiles_{tiling_}, seam_outer_{with_ghosts().in_blocks(word_cells, texel_rows)},
          seam_inner_{texels_inside(layout().live)} {}

    int advance(const Rule& rule, int most) override {
        const Kernel kernel = backend().kernel(rule, layout(), most);

        if (const Pass pass{rule, kernel.generations}; last_passes_[parity()] != pass) {
            last_passes_[parity()] = pass;
            wake(pass_, tiling_.tiles(), Waking::those_listed_before);
        }
        if (!layout().stitches.empty()) {
            sew();
        }

        // While every tile is awake, only some passes look for tiles that could sleep.
        constexpr std::uint64_t passes_between_looks = 8;
        listing_for(pass_ + 1, kernel.reading(now().cells()))
            .set("always_compare", pass_ % passes_between_looks == 0)
            .set_image("next", next().cells())
            .set_image("stale_squares", next().stale_squares_to_mark());
        const std::int64_t slice_cells = std::min(layout().live.area(), max_cells_at_once);
        const auto parts =
            static_cast<unsigned>(ceil_div(slice_cells, backend().cells_at_once(kernel)));
        for (unsigned slice = 0; slice < tiling_.slices(); ++slice) {
            for (unsigned part = 0; part < parts; ++part) {
                active_tiles_.dispatch_slice(
                    pass_, kernel.program.set("slice", slice).set("part", part).set("parts", parts),
                    slice);
                backend().note_work(kernel, slice_cells / parts);
            }
        }
        gl::barrier();
        ++pass_;
        swap_buffers();
        return kernel.generations;
    }

private:
    enum class Waking { all, those_listed_before };

    /// The edited cells are no longer what the other buffer leads to, so two passes must look.
    void disturbed(const Rect& cells) override {
        for (const std::uint64_t pass : {pass_, pass_ + 1}) {
            wake(pass, tiling_.tiles_of(cells.expanded(max_halo)), Waking::all);
        }
    }

    gl::Program& listing_for(std::uint64_t pass, gl::Program& program) {
        const Coordinate groups =
            ceil_div(seam_outer_.area() - seam_inner_.area(), seam_group_size);
        return tiling_.describe_to(active_tiles_.list_for(pass, program))
            .set("seam_groups", static_cast<unsigned>(groups));
    }

    void wake(std::uint64_t pass, const Rect& tiles, Waking waking) {
        gl::dispatch(
            listing_for(pass, backend().program("wake.comp", layout()))
                .set("tiles", as_vector(tiles))
                .set("only_if_listed_before", waking == Waking::those_listed_before),
            {ceil_div(tiles.width, wake_group_side), ceil_div(tiles.height, wake_group_side)});
        gl::barrier();
    }

    void sew() {
        active_tiles_.dispatch_seam(pass_, listing_for(pass_, seam_program("seam.comp"))
                                               .set_image("cells", now().cells())
                                               .set("outer", as_vector(seam_outer_))
                                               .set("inner", as_vector(seam_inner_)));
        gl::barrier();
    }

    Tiling tiling_;
    ActiveTiles active_tiles_;
    /// The number of the next pass.
    std::uint64_t pass_ = 0;
    /// The last pass that read each buffer.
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

std::unique_ptr<Engine> make_compute_engine(const std::optional<KernelShape>& shape,
                                            KernelCheck check) {
    return std::make_unique<DenseEngine>(std::make_unique<ComputeBackend>(shape), std::move(check));
}

} // namespace tessera::gpu

#include "engines/gpu/generation_buffer.hpp"

#include "engines/gpu/cell_texture.hpp"

#include <bit>

namespace tessera::gpu {
namespace {

constexpr int square_side = Cells::chunk_size;
constexpr int district_squares = GenerationBuffer::district_side / square_side;

/// A texel of shaders/tally.glsl.
struct PackedTally {
    std::uint32_t population = 0;
    std::uint32_t near_corner = 0;
    std::uint32_t far_corner = 0;
    std::uint32_t unused = 0;

    [[nodiscard]] Rect bounds() const {
        return Rect::from_edges(near_corner & 0xFFFFU, near_corner >> 16U, far_corner & 0xFFFFU,
                                far_corner >> 16U);
    }
};

gl::Texture make_tally_texture(const Rect& counted, gl::TextureFormat format) {
    return gl::Texture{{.size = uneven({counted.right(), counted.bottom()}),
                        .format = format,
                        .label = "the population index of this grid"}};
}

} // namespace

GenerationBuffer::GenerationBuffer(const Layout& layout, GpuBackend& backend)
    : layout_{layout}, backend_{backend}, squares_{layout.live.in_blocks(square_side, square_side)},
      cells_{make_cell_texture(layout.storage.translated(-layout.storage.origin()), layout.planes)},
      square_tallies_{make_tally_texture(squares_, gl::TextureFormat::rgba32ui)},
      district_tallies_{make_tally_texture(squares_.in_blocks(district_squares, district_squares),
                                           gl::TextureFormat::rgba32ui)},
      stale_squares_{make_tally_texture(squares_, gl::TextureFormat::r8)} {
    for (gl::Texture* texture : {&cells_, &square_tallies_, &stale_squares_}) {
        backend_.canvas().clear(*texture);
    }
}

void GenerationBuffer::mark_stale(const Rect& cells) {
    stale_rect_ = stale_rect_.united(cells.in_blocks(square_side, square_side));
    districts_.reset();
}

gl::Texture& GenerationBuffer::stale_squares_to_mark() {
    squares_marked_ = true;
    districts_.reset();
    return stale_squares_;
}

void GenerationBuffer::count_squares() {
    const Rect candidates = squares_marked_ ? squares_ : stale_rect_.intersected(squares_);
    if (candidates.empty()) {
        return;
    }
    backend_.canvas().draw(backend_.program("count_squares.frag", layout_)
                               .set("cells", cells_)
                               .set("stale_squares", stale_squares_)
                               .set("stale_rect", as_vector(stale_rect_)),
                           square_tallies_, as_area(candidates));
    stale_rect_ = {};
    if (std::exchange(squares_marked_, false)) {
        backend_.canvas().clear(stale_squares_);
    }
}

const std::vector<Statistics>& GenerationBuffer::districts() {
    if (districts_) {
        return *districts_;
    }
    count_squares();
    const Rect all = squares_.in_blocks(district_squares, district_squares);
    backend_.canvas().draw(backend_.program("count_districts.frag", layout_)
                               .set("squares", square_tallies_)
                               .set("district_side", district_squares),
                           district_tallies_, as_area(all));
    std::vector<PackedTally> tallies(static_cast<std::size_t>(all.area()));
    backend_.canvas().download(district_tallies_, as_area(all),
                               std::as_writable_bytes(std::span{tallies}));
    districts_.emplace();
    auto tally = tallies.begin();
    for_each_point(all, [&](Point district) {
        if (tally->population != 0) {
            districts_->push_back(
                {tally->population, tally->bounds().translated(district * district_side)});
        }
        ++tally;
    });
    return *districts_;
}

Statistics GenerationBuffer::statistics() {
    Statistics total;
    for (const auto& [population, bounds] : districts()) {
        total.population += population;
        total.bounds = total.bounds.united(bounds.translated(layout_.storage.origin()));
    }
    return total;
}

Cells GenerationBuffer::read(const Rect& region) {
    Cells found;
    for (const Statistics& district : districts()) {
        const Rect wanted = layout_.stored(region).intersected(district.bounds);
        if (wanted.empty()) {
            continue;
        }
        Patch patch{wanted.aligned(square_side), layout_.planes};
        backend_.canvas().download(cells_, stored_area(wanted.aligned(square_side)), patch.bytes());
        for_each_point(wanted.in_blocks(square_side, square_side), [&](Point square) {
            const Point corner = square * square_side;
            found.set_chunk(corner + layout_.storage.origin(), patch.chunk(corner, wanted));
        });
    }
    return found;
}

void GenerationBuffer::draw_overview(const Viewport& viewport, gl::Texture& target) {
    backend_.canvas().clear(target);
    const Coordinate block = viewport.side();
    const Rect shown = layout_.world().in_blocks(block, block).intersected(viewport.squares);
    if (shown.empty()) {
        return;
    }
    std::string_view file = block == 1 ? "overview_states.frag" : "overview_near.frag";
    if (block >= square_side) {
        count_squares();
        file = "overview_far.frag";
    }
    if (viewport.of_states && block > 1) {
        file = "overview_lowest.frag";
    }
    backend_.canvas().draw(
        backend_.program(file, layout_)
            .set("cells", cells_)
            .set("squares", square_tallies_)
            .set("corner", as_vector(viewport.cells().origin() - layout_.storage.origin()))
            .set("zoom", viewport.level),
        target, as_area(shown.translated(-viewport.squares.origin())));
}

} // namespace tessera::gpu

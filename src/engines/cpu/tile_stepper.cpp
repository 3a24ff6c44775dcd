#include "engines/cpu/tile_stepper.hpp"

#include <numeric>

namespace tessera::cpu {
namespace {

using RowMask = std::array<Word, line_words>;

constexpr int rows_of(int tiles) {
    return tiles * tile_height + 2 * max_halo;
}

RowMask columns_of(const Rect& rect) {
    RowMask mask{};
    for (std::size_t word = 0; word < mask.size(); ++word) {
        mask[word] = word_mask(rect, static_cast<Coordinate>(word));
    }
    return mask;
}

} // namespace

TileStepper::TileStepper(const Rule& rule, std::size_t threads)
    : windows_(threads, {rule, rows_of(16), rows_of(4)}) {}

int TileStepper::longest_run() const {
    return (windows_.front().rows() - rows_of(0)) / tile_height;
}

void TileStepper::kill_outside(const Rect& real, Word* window, int rows) const {
    const auto top = static_cast<int>(std::clamp<Coordinate>(real.y, 0, rows));
    const auto bottom = static_cast<int>(std::clamp<Coordinate>(real.bottom(), 0, rows));
    std::fill_n(window, top * line_words, 0);
    std::fill_n(window + std::ptrdiff_t{bottom} * line_words, (rows - bottom) * line_words, 0);
    if (real.x > 0 || real.right() < strip_width + 2 * max_halo) {
        kernels_.keep(columns_of(real).data(), window, rows);
    }
}

TileChanges TileStepper::step(const Layout& layout, const Bitmap& from, const Bitmap& to,
                              const TileRun& run, int generations, std::size_t thread) {
    WindowStepper& window = windows_[thread];
    const int halo = generations;
    const Rect cells = run.cells();
    const int rows = run.count * tile_height + 2 * halo;
    for (int plane = 0; plane < layout.planes; ++plane) {
        const auto line = [&](Coordinate strip) { return from.line(plane, strip, cells.y - halo); };
        kernels_.load(line(run.strip - 1), line(run.strip), line(run.strip + 1),
                      window.row(plane, 0), rows);
    }

    // Each generation loses a row at both ends, and the lag moves the rest down by one.
    const bool meets_wall = layout.walled && !layout.live.contains(cells.expanded(halo));
    for (int lost = 0; lost < halo;) {
        window.advance(2 * lost, rows - 2 * lost, cells.y - halo + lost);
        ++lost;
        for (int plane = 0; meets_wall && plane < layout.planes; ++plane) {
            const Point corner{cells.x - max_halo, cells.y - halo + lost};
            kill_outside(layout.live.translated(-corner), window.row(plane, Coordinate{2} * lost),
                         rows - 2 * lost);
        }
    }

    const Rect real = cells.intersected(layout.live);
    const RowMask mask = columns_of(real.translated(-cells.origin()));
    TileChanges changes;
    for (int tile = 0; tile < run.count; ++tile) {
        const Rect part = TileRun{run.strip, run.first + tile, 1}.cells().intersected(real);
        RowMask changed{};
        for (int plane = 0; plane < layout.planes; ++plane) {
            kernels_.store(window.row(plane, Coordinate{2} * halo + part.y - cells.y), mask.data(),
                           to.line(plane, run.strip, part.y), static_cast<int>(part.height),
                           changed.data());
        }
        const auto flag = [tile](Word bits) { return std::uint64_t{bits != 0 ? 1U : 0U} << tile; };
        changes.anywhere |=
            flag(std::reduce(changed.begin(), changed.end(), Word{}, std::bit_or{}));
        changes.left |= flag(changed.front() << (word_bits - max_halo));
        changes.right |= flag(changed[strip_words - 1] >> (word_bits - max_halo));
    }
    return changes;
}

} // namespace tessera::cpu

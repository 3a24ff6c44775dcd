#include "automaton/engine.hpp"

#include "automaton/tree/cell_tree.hpp"
#include "support/error.hpp"

#include <bit>

namespace tessera {

Statistics statistics_of(const Cells& cells) {
    return {cells.tree() != nullptr ? cells.tree()->summary().population
                                    : static_cast<Population>(cells.population()),
            cells.bounds()};
}

void require_countable(Generation now, Generation more) {
    if (now >= 0 && more > max_generation - now) {
        throw InputError{"{} generations after {} is past the last one that can be counted, 2^62",
                         more, now};
    }
}

void Engine::clear(const Rect& region) {
    // In bands, so that a huge region is never held whole.
    constexpr Coordinate band_height = 1024;
    const Rect live = region.empty() ? Rect{} : region.intersected(statistics().bounds);
    for (Coordinate top = live.y; top < live.bottom(); top += band_height) {
        erase(read(live.intersected({live.x, top, live.width, band_height})));
    }
}

std::size_t Engine::snapshot_bytes() {
    constexpr std::size_t bookkeeping = 96;
    const auto [population, bounds] = statistics();
    double chunks = std::min(static_cast<double>(population),
                             bounds.in_blocks(Cells::chunk_size, Cells::chunk_size).rough_area());
    // A large box may be nearly empty, which a coarse view of it shows.
    constexpr double few_chunks = 16384;
    if (chunks > few_chunks) {
        constexpr Coordinate most_squares = 256;
        int level = std::countr_zero(static_cast<unsigned>(Cells::chunk_size));
        while (std::max(bounds.width, bounds.height) >> level > most_squares) {
            ++level;
        }
        const Viewport view = Viewport::covering(bounds, level);
        const auto occupied = std::ranges::count_if(overview(view), [](auto d) { return d > 0; });
        const Coordinate across = view.side() / Cells::chunk_size;
        chunks = std::min(chunks,
                          static_cast<double>(occupied) * Rect{0, 0, across, across}.rough_area());
    }
    return static_cast<std::size_t>(chunks) *
           (bookkeeping + static_cast<std::size_t>(rule().planes()) * sizeof(Cells::Plane));
}

} // namespace tessera

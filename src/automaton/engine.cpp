#include "automaton/engine.hpp"

#include "automaton/batch_sizer.hpp"
#include "support/error.hpp"
#include "support/stopwatch.hpp"

#include <bit>

namespace tessera {

Viewport Viewport::covering(const Rect& cells, int level) {
    const int doublings = std::max(level - std::countr_zero(unsigned{max_block}), 0);
    return {cells.in_blocks(Coordinate{1} << level, Coordinate{1} << level),
            1 << (level - doublings), doublings};
}

int Viewport::level() const {
    return std::countr_zero(static_cast<unsigned>(block)) + doublings;
}

std::uint8_t Viewport::exact_density(Population population) const {
    return static_cast<std::uint8_t>(
        population == 0 ? 0 : ((population * 255 - 1) >> (2 * level())) + 1);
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

Population Engine::exact_population() {
    return static_cast<Population>(statistics().population);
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

void Engine::step_unless(Generation count, const Interrupt& interrupt) {
    constexpr double seconds_between_questions = 0.05;
    require_countable(generation(), count);
    BatchSizer sizer{seconds_between_questions};
    while (count > 0) {
        const Generation batch = std::min(count, sizer.size());
        const Stopwatch clock;
        step(batch);
        sizer.record(batch, clock.seconds());
        count = interrupt() ? 0 : count - batch;
    }
}

} // namespace tessera

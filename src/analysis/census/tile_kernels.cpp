#include "analysis/census/tile_kernels.hpp"

#include "engines/cpu/instruction_sets.hpp"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "analysis/census/tile_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "engines/cpu/vector_gates.hpp"

HWY_BEFORE_NAMESPACE();
namespace tessera::sparse::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

int population(const Tile& tile) {
    int count = 0;
#pragma GCC unroll 12
    for (std::size_t pair = 0; pair < tile_side / 2; ++pair) {
        const std::size_t slot = pair / 3 * window_lanes + pair % 3 * 2 + 1;
        count += std::popcount(tile.cells.rows[slot] | std::uint64_t{tile.cells.rows[slot + 1]}
                                                           << window_side);
    }
    return count;
}

std::size_t take_flagged(std::span<std::uint8_t> flags, const std::unique_ptr<Tile>* tiles,
                         Tile** list) {
    const hn::CappedTag<std::uint8_t, flag_batch> bytes;
    std::size_t count = 0;
    for (std::size_t first = 0; first < flags.size(); first += flag_batch) {
        std::uint64_t members = 0;
        for (std::size_t at = 0; at < flag_batch; at += hn::Lanes(bytes)) {
            std::uint8_t* const part = flags.data() + first + at;
            std::uint64_t bits = 0;
            hn::StoreMaskBits(bytes, hn::Ne(hn::LoadU(bytes, part), hn::Zero(bytes)),
                              reinterpret_cast<std::uint8_t*>(&bits));
            hn::StoreU(hn::Zero(bytes), bytes, part);
            members |= bits << at;
        }
        for (; members != 0; members &= members - 1) {
            list[count++] =
                tiles[first + static_cast<std::size_t>(std::countr_zero(members))].get();
        }
    }
    return count;
}

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2

using cpu::HWY_NAMESPACE::BlockTotal;
using cpu::HWY_NAMESPACE::choice;
using cpu::HWY_NAMESPACE::gate;
using cpu::HWY_NAMESPACE::lives_in_life;
using cpu::HWY_NAMESPACE::RowSums;
using cpu::HWY_NAMESPACE::sums_along;
using cpu::HWY_NAMESPACE::total_of;

constexpr hn::FixedTag<std::uint32_t, window_lanes> tag;
using Rows = hn::Vec<decltype(tag)>;

// Where vectors are wide enough, one window is stepped below another. One alone would mostly wait
// for its own results.
constexpr hn::CappedTag<std::uint32_t, 2 * window_lanes> stack_tag;
using Stack = hn::Vec<decltype(stack_tag)>;
constexpr std::size_t stack_lanes = hn::MaxLanes(stack_tag);
constexpr std::size_t stacked_windows = stack_lanes / window_lanes;

struct Life {
    HWY_INLINE Stack operator()(const BlockTotal<Stack>& total, Stack centre) const {
        return lives_in_life(total, centre);
    }
};

struct ByTotals {
    const TotalMasks& masks;

    HWY_INLINE Stack at(std::size_t total, Stack centre) const {
        return gate<choice>(centre, hn::Set(stack_tag, masks[total][1]),
                            hn::Set(stack_tag, masks[total][0]));
    }
    HWY_INLINE Stack at_pairs(std::size_t pairs, Stack ones, Stack centre) const {
        return gate<choice>(ones, at(2 * pairs + 1, centre), at(2 * pairs, centre));
    }
    HWY_INLINE Stack operator()(const BlockTotal<Stack>& total, Stack centre) const {
        const auto& [ones, carry, twos, fours] = total;
        const Stack odd = gate<choice>(fours, at_pairs(3, ones, centre), at_pairs(1, ones, centre));
        const Stack ends =
            gate<choice>(fours, at_pairs(4, ones, centre), at_pairs(0, ones, centre));
        const Stack even = gate<choice>(hn::Xor(carry, fours), at_pairs(2, ones, centre), ends);
        return gate<choice>(hn::Xor(carry, twos), odd, even);
    }
};

/// Each lane takes the sums of the one `distance` lanes on.
template <std::int32_t distance>
HWY_INLINE RowSums<Stack> rotated(const RowSums<Stack>& sums) {
    const auto sources =
        hn::And(hn::Iota(stack_tag, distance), hn::Set(stack_tag, stack_lanes - 1));
    const auto indices = hn::IndicesFromVec(stack_tag, sources);
    return {hn::TableLookupLanes(sums.ones, indices), hn::TableLookupLanes(sums.twos, indices)};
}

HWY_INLINE Rows load(const Window& window, std::size_t vector) {
    return hn::Load(tag, window.rows.data() + vector * window_lanes);
}

HWY_INLINE void store(Rows rows, Window& window, std::size_t vector) {
    hn::Store(rows, tag, window.rows.data() + vector * window_lanes);
}

HWY_INLINE void gather(const Tile& tile, Window& window) {
    const Window& on_left = tile.neighbours[west]->cells;
    const Window& on_right = tile.neighbours[east]->cells;
#pragma GCC unroll 4
    for (std::size_t vector = 0; vector < window_vectors; ++vector) {
        const Rows left = hn::ShiftRight<tile_side>(load(on_left, vector));
        const Rows right = hn::ShiftLeft<tile_side>(load(on_right, vector));
        store(hn::Or(load(tile.cells, vector), hn::Or(left, right)), window, vector);
    }
}

#if HWY_TARGET <= HWY_AVX3
HWY_INLINE Stack stack_of(const Window* windows, std::size_t vector) {
    return hn::Combine(stack_tag, load(windows[1], vector), load(windows[0], vector));
}
HWY_INLINE Rows part_of(Stack stack, std::size_t window) {
    return window == 0 ? hn::LowerHalf(tag, stack) : hn::UpperHalf(tag, stack);
}
#else
HWY_INLINE Stack stack_of(const Window* windows, std::size_t vector) {
    return load(*windows, vector);
}
HWY_INLINE Rows part_of(Stack stack, std::size_t /*window*/) {
    return stack;
}
#endif

/// Gives the cells that changed.
HWY_INLINE Rows write_back(Rows next, Tile& tile, std::size_t vector) {
    alignas(32) static constexpr std::array<std::uint32_t, window_lanes> own{
        0, own_columns, own_columns, own_columns, own_columns, own_columns, own_columns, 0};
    const Rows old = load(tile.cells, vector);
    const Rows changed = hn::And(hn::Xor(old, next), hn::Load(tag, own.data()));
    store(hn::Xor(old, changed), tile.cells, vector);
    return changed;
}

/// A bit for each lane that has any of the columns.
HWY_INLINE std::uint8_t lanes_with(Rows rows, std::uint32_t columns) {
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(tag, hn::Ne(hn::And(rows, hn::Set(tag, columns)), hn::Zero(tag)),
                      bits.data());
    return bits.front();
}

HWY_INLINE void write_back(Rows a, Rows b, Rows c, Rows d, Tile& tile) {
    const Rows changes = hn::Or(hn::Or(write_back(a, tile, 0), write_back(b, tile, 1)),
                                hn::Or(write_back(c, tile, 2), write_back(d, tile, 3)));
    tile.changes = {lanes_with(changes, own_columns), lanes_with(changes, left_columns),
                    lanes_with(changes, right_columns)};
}

/// What comes in from beyond a window's edges is wrong, but does not get through the halo.
template <class Lives>
HWY_INLINE void step(Lives lives, std::span<Tile* const> tiles, int generations, Window* scratch) {
    for (Window* window = scratch; const Tile* tile : tiles) {
        gather(*tile, *window++);
    }
    for (std::size_t first = 0; first < tiles.size(); first += stacked_windows) {
        Stack a = stack_of(scratch + first, 0);
        Stack b = stack_of(scratch + first, 1);
        Stack c = stack_of(scratch + first, 2);
        Stack d = stack_of(scratch + first, 3);
        for (int generation = 0; generation < generations; ++generation) {
            const RowSums<Stack> of_a = sums_along(a);
            const RowSums<Stack> of_b = sums_along(b);
            const RowSums<Stack> of_c = sums_along(c);
            const RowSums<Stack> of_d = sums_along(d);
            a = lives(total_of(of_a, of_b, rotated<stack_lanes - 1>(of_d)), a);
            b = lives(total_of(of_a, of_b, of_c), b);
            c = lives(total_of(of_d, of_c, of_b), c);
            d = lives(total_of(of_d, of_c, rotated<1>(of_a)), d);
        }
#pragma GCC unroll 2
        for (std::size_t at = 0; at < stacked_windows; ++at) {
            if (first + at < tiles.size()) {
                write_back(part_of(a, at), part_of(b, at), part_of(c, at), part_of(d, at),
                           *tiles[first + at]);
            }
        }
    }
}

void step_life(const TotalMasks& /*rule*/, std::span<Tile* const> tiles, int generations,
               Window* scratch) {
    step(Life{}, tiles, generations, scratch);
}

void step_by_totals(const TotalMasks& rule, std::span<Tile* const> tiles, int generations,
                    Window* scratch) {
    step(ByTotals{rule}, tiles, generations, scratch);
}

constexpr TileKernels all{step_life, step_by_totals, population, take_flagged};
#else
constexpr TileKernels all{nullptr, nullptr, population, take_flagged};
#endif

const TileKernels* target_kernels() {
    return &all;
}

} // namespace
} // namespace tessera::sparse::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tessera::sparse {

HWY_EXPORT(target_kernels);

const TileKernels& tile_kernels() {
    return *HWY_DYNAMIC_DISPATCH(target_kernels)();
}

} // namespace tessera::sparse
#endif

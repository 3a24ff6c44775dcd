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

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2

namespace hn = hwy::HWY_NAMESPACE;
using cpu::HWY_NAMESPACE::BlockTotal;
using cpu::HWY_NAMESPACE::choice;
using cpu::HWY_NAMESPACE::gate;
using cpu::HWY_NAMESPACE::lives_in_life;
using cpu::HWY_NAMESPACE::RowSums;
using cpu::HWY_NAMESPACE::sums_along;
using cpu::HWY_NAMESPACE::total_of;

constexpr hn::FixedTag<std::uint32_t, window_lanes> tag;
using Rows = hn::Vec<decltype(tag)>;

struct Life {
    HWY_INLINE Rows operator()(const BlockTotal<Rows>& total, Rows centre) const {
        return lives_in_life(total, centre);
    }
};

struct ByTotals {
    const TotalMasks& masks;

    HWY_INLINE Rows at(std::size_t total, Rows centre) const {
        return gate<choice>(centre, hn::Set(tag, masks[total][1]), hn::Set(tag, masks[total][0]));
    }
    HWY_INLINE Rows at_pairs(std::size_t pairs, Rows ones, Rows centre) const {
        return gate<choice>(ones, at(2 * pairs + 1, centre), at(2 * pairs, centre));
    }
    HWY_INLINE Rows operator()(const BlockTotal<Rows>& total, Rows centre) const {
        const auto& [ones, carry, twos, fours] = total;
        const Rows odd = gate<choice>(fours, at_pairs(3, ones, centre), at_pairs(1, ones, centre));
        const Rows ends = gate<choice>(fours, at_pairs(4, ones, centre), at_pairs(0, ones, centre));
        const Rows even = gate<choice>(hn::Xor(carry, fours), at_pairs(2, ones, centre), ends);
        return gate<choice>(hn::Xor(carry, twos), odd, even);
    }
};

/// Each lane takes the sums of the one `distance` lanes on.
template <std::int32_t distance>
HWY_INLINE RowSums<Rows> rotated(const RowSums<Rows>& sums) {
    const auto sources = hn::And(hn::Iota(tag, distance), hn::Set(tag, window_lanes - 1));
    const auto indices = hn::IndicesFromVec(tag, sources);
    return {hn::TableLookupLanes(sums.ones, indices), hn::TableLookupLanes(sums.twos, indices)};
}

HWY_INLINE Rows load(const Window& window, std::size_t vector) {
    return hn::Load(tag, window.rows.data() + vector * window_lanes);
}

HWY_INLINE void store(Rows rows, Window& window, std::size_t vector) {
    hn::Store(rows, tag, window.rows.data() + vector * window_lanes);
}

HWY_INLINE void gather(const Tile& tile, Window& window) {
#pragma GCC unroll 4
    for (std::size_t vector = 0; vector < window_vectors; ++vector) {
        const Rows left = hn::ShiftRight<tile_side>(load(tile.neighbours[west]->cells, vector));
        const Rows right = hn::ShiftLeft<tile_side>(load(tile.neighbours[east]->cells, vector));
        store(hn::Or(load(tile.cells, vector), hn::Or(left, right)), window, vector);
    }
}

/// Gives the cells that changed.
HWY_INLINE Rows write_back(Rows next, Tile& tile, std::size_t vector) {
    alignas(32) static constexpr std::array<std::uint32_t, window_lanes> own{
        0, own_columns, own_columns, own_columns, own_columns, own_columns, own_columns, 0};
    const Rows old = load(tile.cells, vector);
    const Rows changed = hn::And(hn::Xor(old, next), hn::Load(tag, own.data()));
    store(hn::Xor(old, changed), tile.cells, vector);
    return changed;
}

/// What comes in from beyond a window's edges is wrong, but does not get through the halo.
template <class Lives>
HWY_INLINE void step(Lives lives, std::span<Tile* const> tiles, int generations, Window* scratch) {
    for (Window* window = scratch; const Tile* tile : tiles) {
        gather(*tile, *window++);
    }
    for (Tile* tile : tiles) {
        Rows a = load(*scratch, 0);
        Rows b = load(*scratch, 1);
        Rows c = load(*scratch, 2);
        Rows d = load(*scratch++, 3);
        for (int generation = 0; generation < generations; ++generation) {
            const RowSums<Rows> of_a = sums_along(a);
            const RowSums<Rows> of_b = sums_along(b);
            const RowSums<Rows> of_c = sums_along(c);
            const RowSums<Rows> of_d = sums_along(d);
            a = lives(total_of(rotated<window_lanes - 1>(of_d), of_a, of_b), a);
            b = lives(total_of(of_c, of_a, of_b), b);
            c = lives(total_of(of_b, of_c, of_d), c);
            d = lives(total_of(rotated<1>(of_a), of_c, of_d), d);
        }
        const Rows changes = hn::Or(hn::Or(write_back(a, *tile, 0), write_back(b, *tile, 1)),
                                    hn::Or(write_back(c, *tile, 2), write_back(d, *tile, 3)));
        hn::StoreU(changes, tag, tile->changes.data());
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

constexpr TileKernels all{step_life, step_by_totals, population};
#else
constexpr TileKernels all{nullptr, nullptr, population};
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

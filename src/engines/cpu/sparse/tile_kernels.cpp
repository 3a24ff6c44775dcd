#include "engines/cpu/sparse/tile_kernels.hpp"

#include "engines/cpu/instruction_sets.hpp"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/cpu/sparse/tile_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tessera::sparse::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

void gather(std::span<Tile* const> tiles, cpu::Square* squares) {
    constexpr hn::CappedTag<std::uint32_t, 8> tag;
    for (const Tile* tile : tiles) {
        const std::uint32_t* on_left = tile->neighbours[west]->cells.rows.data();
        const std::uint32_t* on_right = tile->neighbours[east]->cells.rows.data();
#pragma GCC unroll 4
        for (std::size_t y = 0; y < cpu::Square::side; y += hn::Lanes(tag)) {
            const auto sides = hn::Or(hn::ShiftRight<tile_side>(hn::Load(tag, on_left + y)),
                                      hn::ShiftLeft<tile_side>(hn::Load(tag, on_right + y)));
            hn::Store(hn::Or(hn::Load(tag, &tile->cells.rows[y]), sides), tag, &squares->rows[y]);
        }
        ++squares;
    }
}

void write_back(const cpu::Square* squares, std::span<Tile* const> tiles) {
    constexpr hn::CappedTag<std::uint32_t, halo> tag;
    const auto in_any_lane = [tag](auto lanes) HWY_ATTR {
        std::array<std::uint64_t, halo / 2> pairs{};
        hn::StoreU(lanes, tag, reinterpret_cast<std::uint32_t*>(pairs.data()));
        const std::uint64_t pair = pairs[0] | pairs[1];
        return static_cast<std::uint32_t>(pair | pair >> 32U);
    };
    for (Tile* tile : tiles) {
        auto anywhere = hn::Zero(tag);
        auto top = anywhere;
        auto bottom = anywhere;
#pragma GCC unroll 6
        for (std::size_t y = halo; y < halo + tile_side; y += hn::Lanes(tag)) {
            const auto next = hn::And(hn::Load(tag, &squares->rows[y]), hn::Set(tag, own_columns));
            const auto changed = hn::Xor(next, hn::Load(tag, &tile->cells.rows[y]));
            hn::Store(next, tag, &tile->cells.rows[y]);
            anywhere = hn::Or(anywhere, changed);
            top = y < std::size_t{2} * halo ? hn::Or(top, changed) : top;
            bottom = y >= tile_side ? hn::Or(bottom, changed) : bottom;
        }
        tile->changes = {in_any_lane(anywhere), in_any_lane(top), in_any_lane(bottom)};
        ++squares;
    }
}

int population(const Tile& tile) {
    int count = 0;
#pragma GCC unroll 12
    for (std::size_t y = halo; y < halo + tile_side; y += 2) {
        count += std::popcount(tile.cells.rows[y] | std::uint64_t{tile.cells.rows[y + 1]} << 32U);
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

const TileKernels* target_kernels() {
    static constexpr TileKernels all{gather, write_back, population, take_flagged};
    return &all;
}

} // namespace
} // namespace tessera::sparse::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tessera::sparse {

const TileKernels& tile_kernels() {
    return *TESSERA_DISPATCH(target_kernels)();
}

} // namespace tessera::sparse
#endif

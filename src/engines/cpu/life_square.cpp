#include "engines/cpu/life_square.hpp"

#include "engines/cpu/instruction_sets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/cpu/life_square.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "engines/cpu/vector_gates.hpp"

HWY_BEFORE_NAMESPACE();
namespace tessera::cpu::HWY_NAMESPACE {
namespace {

// A row is a lane. With n vectors, row y is in vector y mod n, so a row's neighbours are in the
// vectors beside it, and only the first and the last vector need their lanes moved. What comes in
// from beyond the edges is wrong, but does not reach the middle in 16 generations.
constexpr hn::CappedTag<std::uint64_t, 8> row_tag;
constexpr hn::Rebind<std::uint32_t, decltype(row_tag)> half_tag;
using Rows = hn::Vec<decltype(row_tag)>;
constexpr std::size_t side = 64;
constexpr std::size_t row_lanes = hn::MaxLanes(row_tag);
constexpr std::size_t vectors = side / row_lanes;
using Square = Rows[vectors]; // NOLINT(modernize-avoid-c-arrays): keeps the vectors' alignment

/// Puts the even rows first, and the odd ones after them, until each is `ways` from the next.
template <std::size_t ways>
HWY_INLINE void deal([[maybe_unused]] Square& square) {
#if HWY_TARGET != HWY_SCALAR
    if constexpr (ways > 1) {
        Square dealt;
#pragma GCC unroll 16
        for (std::size_t pair = 0; pair < vectors / 2; ++pair) {
            dealt[pair] = hn::ConcatEven(row_tag, square[2 * pair + 1], square[2 * pair]);
            dealt[vectors / 2 + pair] =
                hn::ConcatOdd(row_tag, square[2 * pair + 1], square[2 * pair]);
        }
#pragma GCC unroll 16
        for (std::size_t at = 0; at < vectors; ++at) {
            square[at] = dealt[at];
        }
        deal<ways / 2>(square);
    }
#endif
}

using Sums = RowSums<Rows>;

/// Each lane takes the sums of the one `distance` lanes on.
template <std::size_t distance>
HWY_INLINE Sums rotated(const Sums& sums) {
    static constexpr auto lanes = [] {
        std::array<std::int64_t, row_lanes> sources{};
        for (std::size_t lane = 0; lane < row_lanes; ++lane) {
            sources[lane] = static_cast<std::int64_t>((lane + distance) % row_lanes);
        }
        return sources;
    }();
    const auto indices = hn::SetTableIndices(row_tag, lanes.data());
    return {hn::TableLookupLanes(sums.ones, indices), hn::TableLookupLanes(sums.twos, indices)};
}

HWY_INLINE Rows next_rows(const Sums& above, const Sums& own, const Sums& below, Rows cells) {
    return lives_in_life(total_of(above, own, below), cells);
}

void step_life_square(const std::array<const std::uint32_t*, 4>& quarters, int generations,
                      std::uint32_t* middle) {
    Square square;
#pragma GCC unroll 16
    for (std::size_t at = 0; at < vectors; ++at) {
        const std::size_t y = at * row_lanes;
        const Rows west =
            hn::PromoteTo(row_tag, hn::LoadU(half_tag, quarters[y / 32 * 2] + y % 32));
        const Rows east =
            hn::PromoteTo(row_tag, hn::LoadU(half_tag, quarters[y / 32 * 2 + 1] + y % 32));
        square[at] = hn::Or(west, hn::ShiftLeft<32>(east));
    }
    deal<vectors>(square);
    for (int generation = 0; generation < generations; ++generation) {
        Sums own = sums_along(square[0]);
        const Sums last = sums_along(square[vectors - 1]);
        const Sums after_last = rotated<1>(own);
        Sums above = rotated<row_lanes - 1>(last);
#pragma GCC unroll 16
        for (std::size_t at = 0; at < vectors - 2; ++at) {
            const Sums below = sums_along(square[at + 1]);
            square[at] = next_rows(above, own, below, square[at]);
            above = own;
            own = below;
        }
        square[vectors - 2] = next_rows(above, own, last, square[vectors - 2]);
        above = own;
        square[vectors - 1] = next_rows(above, last, after_last, square[vectors - 1]);
    }
    deal<row_lanes>(square);
#pragma GCC unroll 16
    for (std::size_t at = 0; at < vectors / 2; ++at) {
        hn::StoreU(hn::TruncateTo(half_tag, hn::ShiftRight<16>(square[vectors / 4 + at])), half_tag,
                   middle + at * row_lanes);
    }
}

LifeSquareKernel target_life_square() {
    return step_life_square;
}

} // namespace
} // namespace tessera::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tessera::cpu {

HWY_EXPORT(target_life_square);

LifeSquareKernel life_square_kernel() {
    return HWY_DYNAMIC_DISPATCH(target_life_square)();
}

} // namespace tessera::cpu
#endif

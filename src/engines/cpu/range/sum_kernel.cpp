#include "engines/cpu/range/sum_kernel.hpp"

#include "engines/cpu/instruction_sets.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engines/cpu/range/sum_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tessera::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// For each byte, how many of its bits are set up to each one.
template <class Count>
constexpr auto running_counts = [] {
    std::array<std::array<Count, 8>, 256> counts{};
    for (unsigned at = 0; at < 256 * 8; ++at) {
        counts[at / 8][at % 8] = static_cast<Count>(std::popcount(at / 8 & ((2U << at % 8) - 1)));
    }
    return counts;
}();

/// The tables of a SumPlan over one area, each a row after the other.
template <class Count>
class SumTables {
public:
    SumTables(const SumPlan& plan, SumArea& area)
        : plan_{plan}, area_{area}, margin_{(plan.range + std::ptrdiff_t{8}) / 8 * 8},
          stride_{area.words * word_bits + 2 * margin_},
          size_{(lead_rows + area.rows + std::ptrdiff_t{2} * plan.range + batch) * stride_} {
        std::array<bool, SumPlan::directions.size()> used{};
        for (const SumPlan::Term& term : plan.terms) {
            used.at(term.table) = true;
        }
        const auto tables = std::max<std::size_t>(
            used.rend() - std::ranges::find(used.rbegin(), used.rend(), true), 1);
        area.scratch.resize(
            std::max(area.scratch.size(), tables * size_ * sizeof(Count) / sizeof(std::uint32_t)));
        sums_ = reinterpret_cast<Count*>(area.scratch.data()) + lead_rows * stride_;
        for (std::size_t at = 0; at < area.counted.size(); ++at) {
            at == 0 ? sum_rows<false>(area.counted[at]) : sum_rows<true>(area.counted[at]);
        }
        for (std::size_t table = 1; table < tables; ++table) {
            if (used.at(table)) {
                sum_along(SumPlan::directions.at(table), sums_ + table * size_);
            }
        }
    }

    void apply_rule() {
        for (std::ptrdiff_t y = 0; y < area_.rows; y += batch) {
            for (std::ptrdiff_t word = 0; word < area_.words; ++word) {
                apply_rule(word, y);
            }
        }
    }

private:
    /// Rows that share the cost of going through the terms.
    static constexpr int batch = 4;
    /// What lies before a table's first row is added to all that follows, and cancels.
    static constexpr std::ptrdiff_t lead_rows = 2;
    static constexpr hn::CappedTag<Count, word_bits> tag{};
    static constexpr int lanes = hn::MaxLanes(tag);
    using Counts = hn::Vec<decltype(tag)>;

    [[nodiscard]] std::ptrdiff_t summed_rows() const {
        return area_.rows + std::ptrdiff_t{2} * plan_.range;
    }

    template <bool adds>
    void sum_rows(const WeightedCells& cells) {
        constexpr hn::CappedTag<Count, 8> eight;
        const auto weight = hn::Set(eight, static_cast<Count>(cells.weight));
        const std::ptrdiff_t bytes = stride_ / 8;
        const std::ptrdiff_t rows = summed_rows();
        const std::ptrdiff_t row_bytes = (area_.words + 2 * area_.margin) * word_bits / 8;
        const auto* row = reinterpret_cast<const std::uint8_t*>(cells.words.data()) +
                          (area_.margin * word_bits - margin_) / 8;
        Count* out = sums_;
        for (std::ptrdiff_t y = 0; y < rows; ++y, row += row_bytes) {
            auto before = hn::Zero(eight);
            for (std::ptrdiff_t at = 0; at < bytes; ++at, out += 8) {
                const Count* counts = running_counts<Count>[row[at]].data();
                for (std::size_t lane = 0; lane < 8; lane += hn::Lanes(eight)) {
                    const auto sum =
                        hn::Mul(hn::Add(before, hn::LoadU(eight, counts + lane)), weight);
                    hn::StoreU(adds ? hn::Add(sum, hn::LoadU(eight, out + lane)) : sum, eight,
                               out + lane);
                }
                before = hn::Add(before, hn::Set(eight, counts[7]));
            }
        }
    }

    void sum_along(Point direction, Count* table) {
        const Count* sums = sums_;
        const std::ptrdiff_t back = stride_ + direction.x;
        for (std::ptrdiff_t at = 0, end = summed_rows() * stride_; at < end; at += lanes) {
            hn::StoreU(hn::Add(hn::LoadU(tag, sums + at), hn::LoadU(tag, table + at - back)), tag,
                       table + at);
        }
    }

    /// A bit for each lane whose count is in one of the intervals.
    static HWY_INLINE Word within(const std::vector<Interval>& intervals, Counts counts) {
        auto inside = hn::MaskFromVec(hn::Zero(tag));
        for (const auto& [low, high] : intervals) {
            const Counts above = hn::Sub(counts, hn::Set(tag, static_cast<Count>(low)));
            inside =
                hn::Or(inside,
                       hn::Eq(above, hn::Min(above, hn::Set(tag, static_cast<Count>(high - low)))));
        }
        std::uint64_t bits = 0;
        hn::StoreMaskBits(tag, inside, reinterpret_cast<std::uint8_t*>(&bits));
        return static_cast<Word>(bits);
    }

    HWY_INLINE void apply_rule(std::ptrdiff_t word, std::ptrdiff_t top) {
        const std::ptrdiff_t stride = stride_;
        std::array<Word, batch> born{};
        std::array<Word, batch> survives{};
        for (int x = 0; x < word_bits; x += lanes) {
            const Count* first =
                sums_ + (top + plan_.range) * stride + margin_ + word * word_bits + x;
            // NOLINTNEXTLINE(modernize-avoid-c-arrays): keeps the vectors' alignment
            Counts counts[batch] = {hn::Zero(tag), hn::Zero(tag), hn::Zero(tag), hn::Zero(tag)};
            for (const auto& [table, offset, weight] : plan_.terms) {
                const Count* sums = first + table * size_ + offset.y * stride + offset.x;
                const Counts factor = hn::Set(tag, static_cast<Count>(weight));
#pragma GCC unroll 4
                for (int row = 0; row < batch; ++row) {
                    counts[row] =
                        hn::Add(counts[row], hn::Mul(factor, hn::LoadU(tag, sums + row * stride)));
                }
            }
#pragma GCC unroll 4
            for (int row = 0; row < batch; ++row) {
                born[row] |= within(plan_.lives_on[0], counts[row]) << x;
                survives[row] |= within(plan_.lives_on[1], counts[row]) << x;
            }
        }
        for (int row = 0; row < std::min<std::ptrdiff_t>(batch, area_.rows - top); ++row) {
            Word& alive = area_.alive[(top + row) * area_.words + word];
            alive = (alive & survives[row]) | (~alive & born[row]);
        }
    }

    const SumPlan& plan_;
    SumArea& area_;
    /// In cells, on either side.
    std::ptrdiff_t margin_;
    std::ptrdiff_t stride_;
    /// Of one table.
    std::ptrdiff_t size_;
    Count* sums_;
};

void sum_and_apply(const SumPlan& plan, SumArea& area) {
    plan.fits_16_bits ? SumTables<std::uint16_t>{plan, area}.apply_rule()
                      : SumTables<std::uint32_t>{plan, area}.apply_rule();
}

} // namespace
} // namespace tessera::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tessera::cpu {

SumKernel sum_kernel() {
    return TESSERA_DISPATCH(sum_and_apply);
}

} // namespace tessera::cpu
#endif

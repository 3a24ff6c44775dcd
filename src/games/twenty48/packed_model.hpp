#pragma once

#include "games/twenty48/rules.hpp"

#include <bit>
#include <vector>

namespace tessera::games::twenty48 {

/// The fast way to search a 4x4 board: cell i is bits 4i to 4i+3 of one word, and every 16-bit row
/// has its slides and its worth in tables.
class PackedModel {
public:
    using State = std::uint64_t;

    /// The tables for `rules`, built on first use.
    [[nodiscard]] static const PackedModel& of(Rules rules);

    /// Four bits hold 32768 at most, so a board is refused if a search could merge past that.
    [[nodiscard]] static bool fits(const Board& board);
    [[nodiscard]] static State encode(const Board& board);

    [[nodiscard]] static std::uint64_t key(State state) { return state; }
    [[nodiscard]] static int count_empty(State state) {
        // A sum of the 16 one-bit digits; a board in play has fewer than 16 empty cells.
        return static_cast<int>((empty_cells(state) * ones) >> 60U);
    }

    /// Calls `visit(with_a_2, with_a_4)` for each empty cell.
    template <class Visit>
    static void for_each_spawn(State state, Visit visit) {
        for (State cells = empty_cells(state); cells != 0; cells &= cells - 1) {
            const State two = State{1} << std::countr_zero(cells);
            visit(state | two, state | two << 1U);
        }
    }

    /// Calls `visit(after)` for each slide that changes the board. Slides up and down are left
    /// transposed, since a board and its transpose are worth the same.
    template <class Visit>
    void for_each_slide(State state, Visit visit) const {
        for (const State rows : {state, transposed(state)}) {
            State left = 0;
            State right = 0;
#pragma GCC unroll 4
            for (unsigned shift = 0; shift < 64; shift += 16) {
                const RowSlides slides = slides_[(rows >> shift) & row_mask];
                left |= State{slides.left} << shift;
                right |= State{slides.right} << shift;
            }
            if (left != rows) {
                visit(left);
            }
            if (right != rows) {
                visit(right);
            }
        }
    }

    [[nodiscard]] float appraise(State state) const {
        return appraise_rows(state) + appraise_rows(transposed(state));
    }

    [[nodiscard]] static constexpr State transposed(State state) {
        // Swap the off-diagonal cells of each 2x2 block, then the two off-diagonal blocks.
        const State cells = (state ^ state >> 12U) & 0x0000'F0F0'0000'F0F0U;
        state ^= cells | cells << 12U;
        const State blocks = (state ^ state >> 24U) & 0x0000'0000'FF00'FF00U;
        return state ^ (blocks | blocks << 24U);
    }

private:
    struct RowSlides {
        std::uint16_t left;
        std::uint16_t right;
    };

    static constexpr State ones = 0x1111'1111'1111'1111U;
    static constexpr State row_mask = 0xFFFF;

    explicit PackedModel(Rules rules);

    /// The lowest bit of each empty cell.
    [[nodiscard]] static State empty_cells(State state) {
        state |= state >> 2U;
        return ~(state | state >> 1U) & ones;
    }

    [[nodiscard]] float appraise_rows(State state) const {
        return (worth_[state & row_mask] + worth_[(state >> 16U) & row_mask]) +
               (worth_[(state >> 32U) & row_mask] + worth_[state >> 48U]);
    }

    std::vector<RowSlides> slides_;
    std::vector<float> worth_;
};

} // namespace tessera::games::twenty48

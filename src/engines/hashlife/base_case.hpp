#pragma once

#include "automaton/tree/node_store.hpp"
#include "engines/cpu/near_kernels.hpp"
#include "engines/cpu/table_lookup.hpp"

namespace tessera::hashlife {

/// Where HashLife's recursion ends: it steps four of a store's smallest squares, and gives the one
/// in their middle. Each thread needs a copy.
///
/// The dearer a cell is to step, the sooner remembering pays, so the smaller those squares are:
/// 32x32 cells under Life, 16x16 under other rules, and 4x4 under tables, marks and parity.
class BaseCase {
public:
    /// The rule has a range of 1.
    explicit BaseCase(const Rule& rule);

    [[nodiscard]] tree::Grain grain() const { return grain_; }

    /// Squares are given as the words of their records. There are at most half as many generations
    /// as one is wide, and `odd` is the first one's parity.
    void step(const std::array<const std::uint32_t*, 4>& squares, int generations, bool odd,
              std::uint32_t* middle) {
        kernel_ != nullptr ? kernel_(phases_, odd ? 1 : 0, squares, generations, middle)
                           : step_bytes(squares, generations, odd, middle);
    }

private:
    /// Steps the middle of 4x4 cells, which come as two pairs of rows, and remembers recent
    /// answers.
    struct Phase {
        static constexpr unsigned known_bits = 12;
        /// Empty space stays empty, so an unused one is right too.
        struct Known {
            std::uint64_t upper = 0;
            std::uint64_t lower = 0;
            std::uint32_t middle = 0;
        };

        /// One, or under a rule with parity one for each of the four cells.
        std::vector<cpu::TableLookup> lookups;
        std::vector<Known> known = std::vector<Known>(1U << known_bits);

        std::uint32_t step(std::uint64_t upper, std::uint64_t lower);
        std::uint32_t work_out(std::uint64_t upper, std::uint64_t lower);
    };

    void step_bytes(const std::array<const std::uint32_t*, 4>& squares, int generations, bool odd,
                    std::uint32_t* middle);

    tree::Grain grain_ = tree::Grain::bytes;
    cpu::NearKernels::StepQuarters kernel_ = nullptr;
    /// One of these has an entry for each of the rule's phases.
    std::vector<cpu::NearRule> phases_;
    /// Under a rule with parity, each is for four cells that start at an even column and row, and
    /// is followed by one for those that start at odd ones.
    std::vector<Phase> byte_phases_;
    bool has_parity_;
};

} // namespace tessera::hashlife

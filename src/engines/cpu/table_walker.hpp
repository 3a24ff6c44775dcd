#pragma once

#include "engines/cpu/bitmap.hpp"
#include "engines/cpu/table_lookup.hpp"

#include <span>

namespace tessera::cpu {

/// Steps windows cell by cell, under a table that is too large for a circuit. Each thread needs a
/// copy.
class TableWalker {
public:
    explicit TableWalker(std::shared_ptr<const RuleTable> table) : lookup_{std::move(table)} {}

    /// Takes a window for each plane. It lags as a circuit does: from two rows after `first`, each
    /// row of `to` is the next state of the row before it in `from`.
    void advance(std::span<Word* const> from, std::span<Word* const> to, int first, int rows);

private:
    static constexpr std::size_t row_cells = std::size_t{line_words} * word_bits;

    struct Row {
        /// A dead cell lies at either end.
        std::array<State, row_cells + 2> states{};
        /// Which cells are not dead.
        std::array<Word, line_words> occupied{};
    };
    using Rows = std::array<const Row*, 3>;

    /// The 32 cells of a word in the middle row. Only those of `wanted` can be other than dead.
    void step_word(const Rows& rows, std::size_t word, Word wanted,
                   std::array<State, word_bits>& next);

    TableLookup lookup_;
};

} // namespace tessera::cpu

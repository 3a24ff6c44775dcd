#pragma once

#include "engines/cpu/bitmap.hpp"
#include "engines/cpu/table_lookup.hpp"

#include <span>

namespace tessera::cpu {

/// Steps windows cell by cell, under a table that is too large for a circuit. Each thread needs a
/// copy.
class TableWalker {
public:
    explicit TableWalker(const Rule& phase) : lookup_{phase} {}

    /// Takes a window for each plane. It lags as a circuit does: from two rows after `first`, each
    /// row of `to` is the next state of the row before it in `from`. Unless `first` is 0, `from`
    /// is what the last call gave, but for cells that have been killed.
    void advance(std::span<Word* const> from, std::span<Word* const> to, int first, int rows);

private:
    static constexpr std::size_t row_cells = std::size_t{line_words} * word_bits;

    struct Row {
        /// Where it starts in a window.
        std::size_t start = 0;
        /// A dead cell lies at either end.
        std::array<State, row_cells + 2> states{};
        /// Bit n says that the states of word n are filled in.
        unsigned unpacked = 0;
        /// Only these cells and their neighbours can change: those that just did, or if that is
        /// not known, those that are not dead.
        std::array<Word, line_words> restless{};

        /// Fills in a word's states, and those of the words beside it.
        void unpack_around(std::size_t word, std::span<Word* const> planes);
    };
    using Rows = std::array<Row*, 3>;

    /// The 32 cells of a word in the middle row, of which only those of `wanted` can change.
    void step_word(const Rows& rows, std::size_t word, Word wanted,
                   std::array<State, word_bits>& next);

    /// Writes the next state of the middle row where the last one starts.
    void step_row(const Rows& rows, std::span<Word* const> from, std::span<Word* const> to);

    TableLookup lookup_;
    /// A window of the cells that the last call changed.
    std::vector<Word> changed_;
};

} // namespace tessera::cpu

#include "engines/cpu/table_walker.hpp"

#include "engines/cpu/plane_bytes.hpp"

#include <bit>

namespace tessera::cpu {

void TableWalker::step_word(const Rows& rows, std::size_t word, Word wanted,
                            std::array<State, word_bits>& next) {
    const auto cell_of = [&](std::size_t cell) {
        return rows[cell / 3]->states.data() + word * word_bits + cell % 3;
    };
    const DecisionTree* tree = lookup_.tree();
    if (tree == nullptr || std::popcount(wanted) < word_bits / 4) {
        for (; wanted != 0; wanted &= wanted - 1) {
            const auto x = static_cast<std::size_t>(std::countr_zero(wanted));
            NineCells cells{};
            for (std::size_t row = 0; row < rows.size(); ++row) {
                std::memcpy(&cells[3 * row], cell_of(3 * row) + x, 3);
            }
            next[x] = lookup_.next(cells);
        }
        return;
    }
    // A level at a time for all the cells, so that the look-ups do not wait for one another.
    std::array<std::uint32_t, word_bits> at{};
    at.fill(tree->root);
    const std::uint32_t* entries = tree->entries.data();
    for (const std::size_t cell : tree->order) {
        const State* states = cell_of(cell);
#pragma GCC unroll 32
        for (std::size_t x = 0; x < at.size(); ++x) {
            at[x] = entries[at[x] + states[x]];
        }
    }
    const State* centres = cell_of(centre_cell);
    for (std::size_t x = 0; x < at.size(); ++x) {
        next[x] = DecisionTree::state_after(at[x], centres[x]);
    }
}

void TableWalker::advance(std::span<Word* const> from, std::span<Word* const> to, int first,
                          int rows) {
    std::array<Row, 3> recent;
    for (std::size_t y = 0; y < static_cast<std::size_t>(rows); ++y) {
        const std::size_t start = (static_cast<std::size_t>(first) + y) * line_words;
        Row& newest = recent[y % 3] = {};
        for (std::size_t plane = 0; plane < from.size(); ++plane) {
            for (std::size_t word = 0; word < line_words; ++word) {
                newest.occupied[word] |= from[plane][start + word];
                add_plane(from[plane][start + word], plane, &newest.states[1 + word * word_bits]);
            }
        }
        const auto column = [&](std::size_t word) -> Word {
            return word < line_words ? recent[0].occupied[word] | recent[1].occupied[word] |
                                           recent[2].occupied[word]
                                     : 0;
        };
        for (std::size_t word = 0; y >= 2 && word < line_words; ++word) {
            const Word near = column(word) | column(word) << 1U | column(word) >> 1U |
                              column(word - 1) >> (word_bits - 1) |
                              column(word + 1) << (word_bits - 1);
            std::array<State, word_bits> next{};
            step_word({&recent[(y + 1) % 3], &recent[(y + 2) % 3], &newest}, word, near, next);
            for (std::size_t plane = 0; plane < to.size(); ++plane) {
                to[plane][start + word] = near != 0 ? plane_of(next.data(), plane) : 0;
            }
        }
    }
}

} // namespace tessera::cpu

#include "engines/cpu/table_walker.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace tessera::cpu {
namespace {

// Between bit planes and a byte for each cell, eight cells at a time.

constexpr std::uint64_t low_bits = 0x0101010101010101;

/// Sets bit `plane` of 32 states from a word of that plane.
void add_plane(Word word, std::size_t plane, State* states) {
    for (; word != 0; word >>= 8U, states += 8) {
        // Byte n keeps bit n, and the addition carries that to the byte's top.
        const std::uint64_t picked = ((word & 0xFFU) * low_bits) & 0x8040201008040201;
        std::uint64_t eight = 0;
        std::memcpy(&eight, states, sizeof eight);
        eight |= (((picked + 0x7F * low_bits) >> 7U) & low_bits) << plane;
        std::memcpy(states, &eight, sizeof eight);
    }
}

/// Bit `plane` of 32 states.
Word plane_of(const State* states, std::size_t plane) {
    Word word = 0;
    for (std::size_t first = 0; first < word_bits; first += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, states + first, sizeof eight);
        word |= static_cast<Word>((((eight >> plane) & low_bits) * 0x0102040810204080) >> 56U)
                << first;
    }
    return word;
}

} // namespace

void TableWalker::Row::unpack_around(std::size_t word, std::span<Word* const> planes) {
    for (unsigned due = (7U << word >> 1U) & ~unpacked & ((1U << line_words) - 1); due != 0;
         due &= due - 1) {
        const auto at = static_cast<std::size_t>(std::countr_zero(due));
        State* const first = &states[1 + at * word_bits];
        std::fill_n(first, word_bits, 0);
        for (std::size_t plane = 0; plane < planes.size(); ++plane) {
            add_plane(planes[plane][start + at], plane, first);
        }
        unpacked |= 1U << at;
    }
}

void TableWalker::step_word(const Rows& rows, std::size_t word, Word wanted,
                            std::array<State, word_bits>& next) {
    const auto cell_of = [&](std::size_t cell) {
        return rows[cell / 3]->states.data() + word * word_bits + cell % 3;
    };
    const DecisionTree* tree = lookup_.tree();
    if (tree == nullptr || std::popcount(wanted) < word_bits / 4) {
        std::copy_n(cell_of(centre_cell), word_bits, next.begin());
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

void TableWalker::step_row(const Rows& rows, std::span<Word* const> from,
                           std::span<Word* const> to) {
    const std::size_t before = rows[1]->start;
    const std::size_t after = rows[2]->start;
    for (std::size_t plane = 0; plane < to.size(); ++plane) {
        std::copy_n(from[plane] + before, line_words, to[plane] + after);
    }
    std::array<Word, line_words + 2> columns{};
    for (std::size_t word = 0; word < line_words; ++word) {
        columns[word + 1] =
            rows[0]->restless[word] | rows[1]->restless[word] | rows[2]->restless[word];
        changed_[after + word] = 0;
    }
    for (std::size_t word = 0; word < line_words; ++word) {
        const Word own = columns[word + 1];
        const Word wanted = own | own << 1U | own >> 1U | columns[word] >> (word_bits - 1) |
                            columns[word + 2] << (word_bits - 1);
        if (wanted == 0) {
            continue;
        }
        for (Row* row : rows) {
            row->unpack_around(word, from);
        }
        std::array<State, word_bits> next{};
        step_word(rows, word, wanted, next);
        for (std::size_t plane = 0; plane < to.size(); ++plane) {
            to[plane][after + word] = plane_of(next.data(), plane);
            changed_[after + word] |= to[plane][after + word] ^ from[plane][before + word];
        }
    }
}

void TableWalker::advance(std::span<Word* const> from, std::span<Word* const> to, int first,
                          int rows) {
    changed_.resize(std::max(changed_.size(), static_cast<std::size_t>(first + rows) * line_words));
    std::array<Row, 3> recent;
    for (std::size_t y = 0; y < static_cast<std::size_t>(rows); ++y) {
        Row& newest = recent[y % 3];
        newest.start = (static_cast<std::size_t>(first) + y) * line_words;
        newest.unpacked = 0;
        std::copy_n(first > 0 ? &changed_[newest.start] : from.front() + newest.start, line_words,
                    newest.restless.begin());
        for (const Word* plane : from.first(first > 0 ? 0 : from.size())) {
            for (std::size_t word = 0; word < line_words; ++word) {
                newest.restless[word] |= plane[newest.start + word];
            }
        }
        if (y >= 2) {
            step_row({&recent[(y + 1) % 3], &recent[(y + 2) % 3], &newest}, from, to);
        }
    }
}

} // namespace tessera::cpu

#include "engines/cpu/range/range_stepper.hpp"

#include "automaton/family.hpp"
#include "automaton/parity.hpp"

#include <bit>

namespace tessera::cpu {
namespace {

/// Copies a rectangle that is counted in words and rows. Columns beyond `stored` are empty.
void copy_out(const Bitmap& cells, int plane, const Rect& words, Coordinate stored,
              std::vector<Word>& out) {
    out.assign(static_cast<std::size_t>(words.area() + line_words), 0);
    for (Coordinate x = std::max<Coordinate>(words.x, 0); x < std::min(words.right(), stored);
         ++x) {
        const Word* column = &cells.word(plane, x, words.y);
        Word* copy = &out[static_cast<std::size_t>(x - words.x)];
        for (Coordinate y = 0, rows = words.height, width = words.width; y < rows; ++y) {
            copy[y * width] = column[y * line_words];
        }
    }
}

/// The reverse, for the cells in `real`. It gives the bounds of those that changed.
Rect copy_in(const std::vector<Word>& in, const Rect& words, const Rect& real, const Bitmap& cells,
             int plane) {
    Rect changed;
    for (Coordinate x = words.x; x < words.right(); ++x) {
        const Word mask = word_mask(real, x);
        Word* column = &cells.word(plane, x, words.y);
        const Word* copy = &in[static_cast<std::size_t>(x - words.x)];
        Word columns = 0;
        Coordinate top = 0;
        Coordinate bottom = 0;
        for (Coordinate y = 0, rows = words.height, width = words.width; y < rows; ++y) {
            const Word difference = (column[y * line_words] ^ copy[y * width]) & mask;
            column[y * line_words] ^= difference;
            columns |= difference;
            top += columns == 0 ? 1 : 0;
            bottom = difference != 0 ? y + 1 : bottom;
        }
        changed = changed.united(
            Rect::from_edges(std::countr_zero(columns), top, std::bit_width(columns), bottom)
                .translated({x * word_bits, words.y}));
    }
    return changed;
}

std::array<Word*, 8> pointers_to(std::array<std::vector<Word>, 8>& planes) {
    std::array<Word*, 8> pointers{};
    std::ranges::transform(planes, pointers.begin(), [](auto& plane) { return plane.data(); });
    return pointers;
}

} // namespace

RangeStepper::RangeStepper(const Rule& rule, std::size_t threads)
    : plan_{*family_as<RangeRule>(rule)}, states_{rule.states},
      planes_{static_cast<std::size_t>(rule.planes())}, buffers_(threads) {
    if (has_parity(rule)) {
        upward_plan_.emplace(*family_as<RangeRule>(rule_at(rule, {1, 0})));
    }
    for (int state = 0; state < states_; ++state) {
        state_weights_.push_back(family_as<RangeRule>(rule)->weight_of(static_cast<State>(state)));
    }
}

void RangeStepper::find_counted(Buffers& buffers) const {
    std::vector<WeightedCells>& counted = buffers.area.counted;
    std::size_t used = 0;
    for (std::size_t state = 0; state < state_weights_.size(); ++state) {
        if (state_weights_[state] == 0 && state != 1) {
            continue;
        }
        counted.resize(std::max(counted.size(), ++used));
        auto& [words, weight] = counted[used - 1];
        weight = state_weights_[state];
        words.assign(buffers.around.front().size(), ~Word{0});
        for (std::size_t plane = 0; plane < planes_; ++plane) {
            const Word inverse = (state >> plane) % 2 == 1 ? 0 : ~Word{0};
            std::ranges::transform(words, buffers.around[plane], words.begin(),
                                   [=](Word same, Word bits) { return same & (bits ^ inverse); });
        }
    }
}

void RangeStepper::find_lives_of_triangles(Buffers& buffers, Coordinate top) const {
    SumArea& area = buffers.area;
    buffers.upward_lives = area.alive;
    kernel_(*upward_plan_, area);
    area.alive.swap(buffers.upward_lives);
    kernel_(plan_, area);
    for (std::ptrdiff_t y = 0; y < area.rows; ++y) {
        const Word upward = (top + y) % 2 == 0 ? 0xAAAA'AAAA : 0x5555'5555;
        for (std::ptrdiff_t at = y * area.words; at < (y + 1) * area.words; ++at) {
            area.alive[at] = (area.alive[at] & ~upward) | (buffers.upward_lives[at] & upward);
        }
    }
}

Rect RangeStepper::step(const Layout& layout, const Bitmap& from, const Bitmap& to,
                        const Rect& cells, std::size_t thread) {
    Buffers& buffers = buffers_[thread];
    SumArea& area = buffers.area;
    const Rect words = cells.in_blocks(word_bits, 1);
    area.words = words.width;
    area.rows = words.height;
    area.margin = ceil_div(plan_.range + 1, word_bits);
    const Rect around{words.x - area.margin, words.y - plan_.range, words.width + 2 * area.margin,
                      words.height + Coordinate{2} * plan_.range};
    const Coordinate stored = layout.storage.width / word_bits;
    for (std::size_t plane = 0; plane < planes_; ++plane) {
        copy_out(from, static_cast<int>(plane), around, stored, buffers.around[plane]);
        copy_out(from, static_cast<int>(plane), words, stored, buffers.states[plane]);
    }
    find_counted(buffers);
    const std::array states = pointers_to(buffers.states);
    area.alive.resize(buffers.states.front().size());
    near_kernels_.alive({states.data(), planes_}, area.alive.data(), words.area());
    upward_plan_ ? find_lives_of_triangles(buffers, words.y) : kernel_(plan_, area);
    near_kernels_.age(states_, {states.data(), planes_}, area.alive.data(), states.data(),
                      words.area());
    Rect changed;
    for (std::size_t plane = 0; plane < planes_; ++plane) {
        changed = changed.united(
            copy_in(buffers.states[plane], words, cells, to, static_cast<int>(plane)));
    }
    return changed;
}

} // namespace tessera::cpu

#include "engines/cpu/sparse/general_stepper.hpp"

#include "automaton/family.hpp"
#include "automaton/phases.hpp"

#include <algorithm>

namespace tessera::sparse {
namespace {

using cpu::Word;

const Word* own_rows(const Tile* tile, std::size_t plane) {
    return &(tile->planes.empty() ? tile->cells : tile->planes[plane]).rows[halo];
}

/// Calls `visit(west, middle, east)` with the words of three tiles, for each row that is within
/// `reach` of the tile.
template <class Visit>
void for_each_row_around(const Tile& tile, std::size_t plane, int reach, Visit visit) {
    const auto band = [&](Direction left, const Tile* middle, Direction right, int first, int end) {
        const Word* on_left = own_rows(tile.neighbours[left], plane);
        const Word* between = own_rows(middle, plane);
        const Word* on_right = own_rows(tile.neighbours[right], plane);
        for (int y = first; y < end; ++y) {
            visit(on_left[y], between[y], on_right[y]);
        }
    };
    band(north_west, tile.neighbours[north], north_east, tile_side - reach, tile_side);
    band(west, &tile, east, 0, tile_side);
    band(south_west, tile.neighbours[south], south_east, 0, reach);
}

Word with_halo(Word left, Word middle, Word right) {
    return left >> tile_side | middle | right << tile_side;
}

} // namespace

GeneralStepper::GeneralStepper(const Rule& rule)
    : states_{rule.states}, planes_{static_cast<std::size_t>(rule.planes())} {
    for (const Rule& phase : Phases{rule}) {
        if (rule.range() == 1) {
            near_.emplace_back(phase);
        } else {
            wide_.emplace_back(*family_as<RangeRule>(phase));
        }
    }
    for (std::vector<Word>& words : std::span{around_}.first(planes_)) {
        words.resize(3 * (tile_side + 2 * static_cast<std::size_t>(rule.range())) +
                     cpu::line_words);
    }
}

void GeneralStepper::step(std::span<Tile* const> tiles, std::size_t phase, int generations,
                          int reach) {
    Planes planes{};
    for (std::size_t plane = 0; plane < planes_; ++plane) {
        std::vector<cpu::Square>& squares = squares_[plane];
        squares.resize(std::max(squares.size(), tiles.size() + 1));
        Word* row = planes[plane] = squares.front().rows.data();
        for (const Tile* tile : tiles) {
            for_each_row_around(*tile, plane, halo, [&](Word left, Word middle, Word right) {
                *row++ = with_halo(left, middle, right);
            });
        }
    }
    lives_.resize(squares_.front().size());
    Word* const lives = lives_.front().rows.data();
    const std::span states{planes.data(), planes_};
    const std::ptrdiff_t words = std::ssize(tiles) * cpu::Square::side;
    for (const std::size_t end = phase + static_cast<std::size_t>(generations); phase < end;
         ++phase) {
        near_kernels_.alive(states, lives, words);
        if (wide_.empty()) {
            near_kernels_.step_squares(near_, phase, {lives_.data(), tiles.size()}, 1);
        }
        for (std::size_t at = 0; !wide_.empty() && at < tiles.size(); ++at) {
            count_around(*tiles[at], wide_[phase], lives_[at]);
        }
        near_kernels_.age(states_, states, lives, planes.data(), words);
    }
    for (std::size_t at = 0; at < tiles.size(); ++at) {
        write_back(*tiles[at], at, reach);
    }
}

void GeneralStepper::count_around(const Tile& tile, const cpu::SumPlan& plan, cpu::Square& lives) {
    const std::ptrdiff_t margins = std::ptrdiff_t{2} * plan.range;
    const Word from_left = right_columns(plan.range);
    const Word from_right = left_columns(plan.range);
    Planes planes{};
    for (std::size_t plane = 0; plane < planes_; ++plane) {
        Word* word = planes[plane] = around_[plane].data();
        for_each_row_around(tile, plane, plan.range, [&](Word left, Word middle, Word right) {
            *word++ = (left & from_left) << (2 * halo);
            *word++ = with_halo(left & from_left, middle, right & from_right);
            *word++ = (right & from_right) >> (2 * halo);
        });
    }
    const std::span alive{planes.front(), static_cast<std::size_t>(3 * (tile_side + margins))};
    near_kernels_.alive({planes.data(), planes_}, alive.data(), std::ssize(alive));

    // Only the rows that have a live cell in range are counted.
    const auto is_set = [](Word word) { return word != 0; };
    const std::ptrdiff_t first = std::ranges::find_if(alive, is_set) - alive.begin();
    if (first == std::ssize(alive)) {
        return;
    }
    const std::ptrdiff_t last =
        alive.rend() - std::ranges::find_if(alive.rbegin(), alive.rend(), is_set) - 1;
    const std::ptrdiff_t top = std::max<std::ptrdiff_t>(first / 3 - margins, 0);
    const std::ptrdiff_t end = std::min<std::ptrdiff_t>(last / 3 + 1, tile_side);
    Word* const own = &lives.rows[halo];
    area_.rows = end - top;
    area_.counted.front().words.assign(alive.begin() + 3 * top,
                                       alive.begin() + 3 * (end + margins));
    area_.alive.assign(own + top, own + end);
    sum_kernel_(plan, area_);
    std::ranges::copy(area_.alive, own + top);
}

void GeneralStepper::write_back(Tile& tile, std::size_t index, int reach) const {
    cpu::Square changed;
    cpu::Square occupied;
    for (std::size_t plane = 0; plane < planes_; ++plane) {
        const cpu::Square next = squares_[plane][index];
        cpu::Square& stored = tile.planes.empty() ? tile.cells : tile.planes[plane];
        for (int y = halo; y < halo + tile_side; ++y) {
            const Word row = next.rows[y] & own_columns;
            changed.rows[y] |= row ^ stored.rows[y];
            occupied.rows[y] |= row;
            stored.rows[y] = row;
        }
    }
    tile.cells = occupied;
    Changes changes;
    for (int y = halo; y < halo + tile_side; ++y) {
        changes.add(changed.rows[y], y, reach);
    }
    tile.changes = changes;
}

} // namespace tessera::sparse

#include "engines/cpu/population_index.hpp"

#include "automaton/tree/lowest_state.hpp"

#include <bit>

namespace tessera::cpu {
namespace {

constexpr Coordinate square_size = Cells::chunk_size;

using Line = std::array<Word, line_words>;

/// For each group of `block` cells in a row of a strip, how many are non-zero, in the group's bits.
Line group_counts(const Bitmap& cells, Coordinate strip, Coordinate y, const Line& real,
                  int block) {
    Line counts{};
    for (int plane = 0; plane < cells.planes(); ++plane) {
        const Word* line = cells.line(plane, strip, y);
        for (std::size_t word = 0; word < counts.size(); ++word) {
            counts[word] |= line[word] & real[word];
        }
    }
    for (int width = 1; width < block; width *= 2) {
        const Word lower_halves = ~Word{0} / ((Word{1} << width) + 1);
        for (Word& word : counts) {
            word = (word & lower_halves) + ((word >> width) & lower_halves);
        }
    }
    return counts;
}

/// Calls `add(square, population)` for each square in `region`. Squares are at most a word wide.
template <class Add>
void count_small_squares(const Bitmap& cells, const Rect& region, int block, Add add) {
    const auto groups = static_cast<std::size_t>(word_bits / block);
    const Word group_mask = ~Word{0} >> (word_bits - block);
    const Rect bands = region.in_blocks(strip_width, block);
    for (Coordinate strip = bands.x; strip < bands.right(); ++strip) {
        Line real{};
        for (std::size_t word = 0; word < strip_words; ++word) {
            real[word] = word_mask(region, strip * strip_words + static_cast<Coordinate>(word));
        }
        for (Coordinate band = bands.y; band < bands.bottom(); ++band) {
            std::array<Line, word_bits / 2> sums{};
            for (Coordinate y = std::max(band * block, region.y);
                 y < std::min((band + 1) * block, region.bottom()); ++y) {
                const Line counts = group_counts(cells, strip, y, real, block);
                for (std::size_t group = 0; group < groups; ++group) {
                    const int shift = static_cast<int>(group) * block;
                    for (std::size_t word = 0; word < line_words; ++word) {
                        sums[group][word] += (counts[word] >> shift) & group_mask;
                    }
                }
            }
            Point square{strip * strip_width / block, band};
            for (std::size_t word = 0; word < strip_words; ++word) {
                for (std::size_t group = 0; group < groups; ++group, ++square.x) {
                    add(square, sums[group][word]);
                }
            }
        }
    }
}

} // namespace

PopulationIndex::PopulationIndex(const Layout& layout)
    : layout_{layout}, squares_{layout.storage.in_blocks(square_size, square_size)}, stale_{layout},
      tallies_(static_cast<std::size_t>(squares_.area())) {}

void PopulationIndex::recount(const Bitmap& cells, Point square) {
    const Cells::Plane rows = occupancy(cells.read(square * square_size, layout_.live));
    Tally found{.top = square_size};
    std::uint64_t columns = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row] != 0) {
            columns |= rows[row];
            found.population += static_cast<std::uint16_t>(std::popcount(rows[row]));
            found.top = std::min(found.top, static_cast<std::uint8_t>(row));
            found.bottom = static_cast<std::uint8_t>(row + 1);
        }
    }
    found.left = static_cast<std::uint8_t>(std::countr_zero(columns));
    found.right = static_cast<std::uint8_t>(std::bit_width(columns));
    tally(square) = found;
}

void PopulationIndex::refresh(const Bitmap& cells) {
    for (const TileRun& run : stale_.runs(32)) {
        for_each_point(run.cells().intersected(layout_.live).in_blocks(square_size, square_size),
                       [&](Point square) { recount(cells, square); });
    }
    stale_.clear();
}

Statistics PopulationIndex::statistics(const Bitmap& cells) {
    refresh(cells);
    Statistics total;
    for_each_point({0, 0, squares_.width, squares_.height}, [&](Point square) {
        if (const Tally& part = tally(square); part.population != 0) {
            const Rect bounds = Rect::from_edges(part.left, part.top, part.right, part.bottom);
            total.population += part.population;
            total.bounds = total.bounds.united(
                bounds.translated(square * square_size + layout_.storage.origin()));
        }
    });
    return total;
}

Cells PopulationIndex::read(const Bitmap& cells, const Rect& region) {
    refresh(cells);
    const Rect inside = layout_.stored(region);
    Cells found;
    for_each_point(inside.in_blocks(square_size, square_size), [&](Point square) {
        if (tally(square).population != 0) {
            const Point corner = square * square_size;
            found.set_chunk(corner + layout_.storage.origin(), cells.read(corner, inside));
        }
    });
    return found;
}

std::vector<std::uint8_t> PopulationIndex::overview(const Bitmap& cells, const Viewport& viewport) {
    const Rect inside = layout_.stored(viewport.cells());
    const Point corner = viewport.cells().origin() - layout_.storage.origin();
    const int zoom = viewport.level;
    const auto index_of = [&](Point cell) {
        return static_cast<std::size_t>(((cell.y - corner.y) >> zoom) * viewport.squares.width +
                                        ((cell.x - corner.x) >> zoom));
    };
    std::vector<std::uint8_t> values(static_cast<std::size_t>(viewport.squares.area()));
    if (zoom == 0) {
        for_each_point(inside, [&](Point cell) { values[index_of(cell)] = cells.at(cell); });
    } else if (viewport.of_states) {
        refresh(cells);
        const Coordinate side = std::min(viewport.side(), square_size);
        for_each_point(inside.in_blocks(square_size, square_size), [&](Point square) {
            const Point first = square * square_size;
            if (tally(square).population == 0 ||
                (side == square_size && values[index_of(first)] != 0)) {
                return;
            }
            const Cells::Chunk chunk = cells.read(first, inside);
            const Rect shown =
                inside.translated(-first).intersected({0, 0, square_size, square_size});
            for_each_point(shown.in_blocks(side, side), [&](Point part) {
                values[index_of(first + part * side)] =
                    lowest_state(chunk, {part.x * side, part.y * side, side, side});
            });
        });
    } else if (viewport.side() <= word_bits) {
        count_small_squares(cells, inside, 1 << zoom, [&](Point square, Word population) {
            if (population != 0) {
                values[index_of(square * viewport.side())] = viewport.density(population);
            }
        });
    } else {
        refresh(cells);
        std::vector<std::int32_t> populations(values.size());
        for_each_point(inside.in_blocks(square_size, square_size), [&](Point square) {
            populations[index_of(square * square_size)] += tally(square).population;
        });
        std::ranges::transform(populations, values.begin(), [&](std::int32_t population) {
            return viewport.density(population);
        });
    }
    return values;
}

} // namespace tessera::cpu

#include "engines/hashlife/leaf_stepper.hpp"

#include "automaton/phases.hpp"

#include <cstring>

namespace tessera::hashlife {
namespace {

// The 64 rows of a square fill 8 lines of a window: row y is in line y mod 8, at place y / 8. So
// the rows above and below a row are in the lines above and below it, once the last line is
// repeated before the first and the first after the last, each moved along by a place. Cells spill
// from one place into the next, but that does not reach the middle in 16 generations.
constexpr int square_lines = 8;
constexpr int leaf_rows = 32;
constexpr std::size_t line_bytes = cpu::line_words * sizeof(cpu::Word);
constexpr std::size_t row_bytes = line_bytes / square_lines;

/// The two words of a row, when the square starts at line `first`.
cpu::Word* row_in(const cpu::WindowStepper& window, int plane, int first, int y) {
    return window.row(plane, first + y % square_lines) + std::ptrdiff_t{2} * (y / square_lines);
}

} // namespace

LeafStepper::LeafStepper(const Rule& rule)
    : planes_{rule.planes()},
      life_{std::ranges::all_of(Phases{rule}, [](const Rule& phase) { return phase == Rule{}; })
                ? cpu::life_square_kernel()
                : nullptr} {
    constexpr int lines = square_lines + 2 + max_generations;
    for (const Rule& phase : Phases{rule}) {
        phases_.emplace_back(phase, lines, lines);
    }
}

void LeafStepper::step_window(const std::array<const std::uint32_t*, 4>& leaves, int generations,
                              bool odd, std::uint32_t* middle) {
    const auto window_at = [&](int generation) -> cpu::WindowStepper& {
        return (generation % 2 != 0) != odd ? phases_.back() : phases_.front();
    };
    for (int plane = 0; plane < planes_; ++plane) {
        for (int y = 0; y < 2 * leaf_rows; ++y) {
            cpu::Word* row = row_in(window_at(0), plane, 1, y);
            row[0] = leaves[y < leaf_rows ? 0 : 2][plane * leaf_rows + y % leaf_rows];
            row[1] = leaves[y < leaf_rows ? 1 : 3][plane * leaf_rows + y % leaf_rows];
        }
    }
    // Each generation moves the square down by a line.
    for (int top = 0; top < generations; ++top) {
        cpu::WindowStepper& window = window_at(top);
        for (int plane = 0; plane < planes_; ++plane) {
            std::memcpy(window.row(plane, top) + 2, window.row(plane, top + square_lines),
                        line_bytes - row_bytes);
            std::memcpy(window.row(plane, top + square_lines + 1), window.row(plane, top + 1) + 2,
                        line_bytes - row_bytes);
        }
        window.advance(top, square_lines + 2);
        for (int plane = 0; alternates() && plane < planes_; ++plane) {
            std::memcpy(window_at(top + 1).row(plane, top + 2), window.row(plane, top + 2),
                        square_lines * line_bytes);
        }
    }
    for (int plane = 0; plane < planes_; ++plane) {
        for (int y = 0; y < leaf_rows; ++y) {
            const cpu::Word* row =
                row_in(window_at(generations), plane, generations + 1, leaf_rows / 2 + y);
            middle[plane * leaf_rows + y] = row[0] >> 16U | row[1] << 16U;
        }
    }
}

} // namespace tessera::hashlife

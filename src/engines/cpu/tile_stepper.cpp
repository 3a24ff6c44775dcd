#include "engines/cpu/tile_stepper.hpp"

#include "engines/circuit/rule_circuit.hpp"

#include <numeric>

namespace tessera::cpu {
namespace {

using RowMask = std::array<Word, line_words>;

std::optional<CountTables> count_tables(const Rule& rule) {
    const auto* near = std::get_if<BlockRule>(&rule.transition);
    const bool fits = near != nullptr && near->neighbourhood == Neighbourhood::moore;
    const std::optional<Totals> totals = fits && rule.states == 2 ? near->totals() : std::nullopt;
    if (!totals) {
        return std::nullopt;
    }
    const auto table_from = [&](std::size_t lowest_total) {
        unsigned table = 0;
        for (std::size_t index = 0; index < 8; ++index) {
            const std::size_t total = lowest_total + (index & 4U) + (index & 1U);
            // A live centre with a total of 0 is impossible, so that entry is free to serve 8.
            const bool lives =
                (index & 2U) != 0 ? totals->survival[(total + 7) % 8] : totals->birth[total];
            table |= (lives ? 1U : 0U) << index;
        }
        return static_cast<GateTable>(table);
    };
    return CountTables{table_from(2),
                       table_from(0),
                       {totals->birth[8], totals->survival[8] != totals->survival[0]}};
}

RowMask columns_of(const Rect& rect) {
    RowMask mask{};
    for (std::size_t word = 0; word < mask.size(); ++word) {
        mask[word] = word_mask(rect, static_cast<Coordinate>(word));
    }
    return mask;
}

} // namespace

TileStepper::TileStepper(const Rule& rule, std::size_t threads)
    : rule_{rule}, counting_{count_tables(rule)}, scratch_(threads) {
    if (!counting_) {
        program_ = assemble(compile(rule));
    }
    // An odd number of lines keeps the slots from competing for the same places in the cache.
    const std::size_t lead = 2 * static_cast<std::size_t>(rule.range()) + 1;
    const auto lines = lead + static_cast<std::size_t>(longest_run() * tile_height + 2 * max_halo +
                                                       kernel_overrun);
    for (Scratch& scratch : scratch_) {
        scratch.memory = ZeroedWords{program_.slots * lines * line_words};
        for (std::size_t slot = 0; slot < program_.slots; ++slot) {
            scratch.slots.push_back(scratch.memory.data() + (slot * lines + lead) * line_words);
        }
    }
}

void TileStepper::advance(std::vector<Word*>& slots, int first, int rows) const {
    const auto row_in = [&](const Operand& operand) {
        return slots[operand.slot] + std::ptrdiff_t{first - operand.rows_up} * line_words;
    };
    if (counting_) {
        kernels_.count(*counting_, row_in({0}), row_in({1}), rows);
    }
    for (const auto& [table, columns, inputs, output] : program_.instructions) {
        if (columns != 0) {
            kernels_.shift(row_in(inputs[0]), columns, row_in({output}), rows);
        } else {
            kernels_.gates[table](row_in(inputs[0]), row_in(inputs[1]), row_in(inputs[2]),
                                  row_in({output}), rows);
        }
    }
    const auto next = slots.begin() + rule_.planes();
    std::swap_ranges(slots.begin(), next, next);
}

void TileStepper::kill_outside(const Rect& real, Word* window, int rows) const {
    const auto top = static_cast<int>(std::clamp<Coordinate>(real.y, 0, rows));
    const auto bottom = static_cast<int>(std::clamp<Coordinate>(real.bottom(), 0, rows));
    std::fill_n(window, top * line_words, 0);
    std::fill_n(window + std::ptrdiff_t{bottom} * line_words, (rows - bottom) * line_words, 0);
    if (real.x > 0 || real.right() < strip_width + 2 * max_halo) {
        kernels_.keep(columns_of(real).data(), window, rows);
    }
}

TileChanges TileStepper::step(const Layout& layout, const Bitmap& from, const Bitmap& to,
                              const TileRun& run, int generations, std::size_t thread) {
    std::vector<Word*>& slots = scratch_[thread].slots;
    const auto window = [&](int plane, Coordinate row) {
        return slots[static_cast<std::size_t>(plane)] + row * line_words;
    };
    const int range = rule_.range();
    const int halo = generations * range;
    const Rect cells = run.cells();
    const int rows = run.count * tile_height + 2 * halo;
    for (int plane = 0; plane < layout.planes; ++plane) {
        const auto line = [&](Coordinate strip) { return from.line(plane, strip, cells.y - halo); };
        kernels_.load(line(run.strip - 1), line(run.strip), line(run.strip + 1), window(plane, 0),
                      rows);
    }

    // Each generation loses `range` rows at both ends, and the lag moves the rest down by `range`.
    const bool meets_wall = layout.walled && !layout.live.contains(cells.expanded(halo));
    for (int lost = 0; lost < halo;) {
        advance(slots, 2 * lost, rows - 2 * lost);
        lost += range;
        for (int plane = 0; meets_wall && plane < layout.planes; ++plane) {
            const Point corner{cells.x - max_halo, cells.y - halo + lost};
            kill_outside(layout.live.translated(-corner), window(plane, Coordinate{2} * lost),
                         rows - 2 * lost);
        }
    }

    const Rect real = cells.intersected(layout.live);
    const RowMask mask = columns_of(real.translated(-cells.origin()));
    TileChanges changes;
    for (int tile = 0; tile < run.count; ++tile) {
        const Rect part = TileRun{run.strip, run.first + tile, 1}.cells().intersected(real);
        RowMask changed{};
        for (int plane = 0; plane < layout.planes; ++plane) {
            kernels_.store(window(plane, Coordinate{2} * halo + part.y - cells.y), mask.data(),
                           to.line(plane, run.strip, part.y), static_cast<int>(part.height),
                           changed.data());
        }
        const auto flag = [tile](Word bits) { return std::uint64_t{bits != 0 ? 1U : 0U} << tile; };
        changes.anywhere |=
            flag(std::reduce(changed.begin(), changed.end(), Word{}, std::bit_or{}));
        changes.left |= flag(changed.front() << (word_bits - max_halo));
        changes.right |= flag(changed[strip_words - 1] >> (word_bits - max_halo));
    }
    return changes;
}

} // namespace tessera::cpu

#include "analysis/census/tile_stepper.hpp"

#include "automaton/family.hpp"
#include "automaton/phases.hpp"

namespace tessera::sparse {
namespace {

TotalMasks masks_of(const Totals& totals) {
    TotalMasks masks{};
    for (std::size_t neighbours = 0; neighbours < totals.birth.size(); ++neighbours) {
        masks.at(neighbours)[0] = totals.birth[neighbours] ? ~0U : 0;
        masks.at(neighbours + 1)[1] = totals.survival[neighbours] ? ~0U : 0;
    }
    return masks;
}

void write_back(const Window& window, Tile& tile) {
    tile.changes = {};
    for (int y = halo; y < halo + tile_side; ++y) {
        const std::size_t slot = slot_of_row(y);
        const std::uint32_t next = window.rows[slot] & own_columns;
        tile.changes.add(slot, tile.cells.rows[slot] ^ next);
        tile.cells.rows[slot] = next;
    }
}

} // namespace

TileStepper::TileStepper(const Rule& rule) {
    const Phases phases{rule};
    const Rule& even = phases.at(0);
    const Rule& odd = phases.at(1);
    const auto& block_rule = *family_as<BlockRule>(even);
    const std::optional<Totals> totals = block_rule.totals();
    if (even == odd && totals && block_rule.neighbourhood == Neighbourhood::moore) {
        kernel_ = even == Rule{} ? tile_kernels().step_life : tile_kernels().step_by_totals;
        masks_ = masks_of(*totals);
    }
    if (kernel_ == nullptr) {
        circuits_.emplace_back(even, window_side, window_side);
    }
    if (even != odd) {
        circuits_.emplace_back(odd, window_side, window_side);
    }
}

void TileStepper::step(std::span<Tile* const> tiles, Generation now, int generations) {
    if (scratch_.size() <= tiles.size()) {
        scratch_.resize(tiles.size() + 1);
    }
    if (kernel_ != nullptr) {
        kernel_(masks_, tiles, generations, scratch_.data());
        return;
    }
    for (std::size_t at = 0; at < tiles.size(); ++at) {
        for (std::size_t slot = 0; slot < window_side; ++slot) {
            scratch_[at].rows[slot] = tiles[at]->window_row(slot);
        }
    }
    for (std::size_t first = 0; first < tiles.size(); first += cpu::line_words) {
        const std::size_t count = std::min<std::size_t>(cpu::line_words, tiles.size() - first);
        step_side_by_side(std::span{scratch_}.subspan(first, count), now, generations);
    }
    for (std::size_t at = 0; at < tiles.size(); ++at) {
        write_back(scratch_[at], *tiles[at]);
    }
}

void TileStepper::step_side_by_side(std::span<Window> windows, Generation now, int generations) {
    const auto circuit_at = [&](int generation) -> cpu::WindowStepper& {
        return circuits_[static_cast<std::size_t>(now + generation) % circuits_.size()];
    };
    for (int y = 0; y < window_side; ++y) {
        for (cpu::Word* word = circuit_at(0).row(0, y); const Window& window : windows) {
            *word++ = window.rows[slot_of_row(y)];
        }
    }
    // Each generation moves the rows down by one, and leaves two more at the top useless.
    for (int generation = 0; generation < generations; ++generation) {
        cpu::WindowStepper& circuit = circuit_at(generation);
        circuit.advance(2 * generation, window_side - 2 * generation);
        if (alternates()) {
            std::copy_n(circuit.row(0, 0), window_side * cpu::line_words,
                        circuit_at(generation + 1).row(0, 0));
        }
    }
    const cpu::WindowStepper& last = circuit_at(generations);
    for (int y = halo; y < halo + tile_side; ++y) {
        for (const cpu::Word* word = last.row(0, y + generations); Window & window : windows) {
            window.rows[slot_of_row(y)] = *word++;
        }
    }
}

} // namespace tessera::sparse

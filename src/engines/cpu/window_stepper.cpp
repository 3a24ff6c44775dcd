#include "engines/cpu/window_stepper.hpp"

#include "automaton/family.hpp"
#include "engines/circuit/rule_circuit.hpp"

#include <algorithm>

namespace tessera::cpu {
namespace {

std::optional<CountTables> count_tables(const Rule& rule) {
    const auto* near = family_as<BlockRule>(rule);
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

} // namespace

WindowStepper::WindowStepper(const Rule& rule, int counted_rows, int circuit_rows)
    : counting_{count_tables(rule)},
      walker_{has_circuit(rule) ? std::nullopt : std::optional<TableWalker>{rule.table}},
      program_{counting_ || walker_
                   ? GateProgram{.slots = 2 * static_cast<std::size_t>(rule.planes())}
                   : assemble(compile(rule))},
      planes_{rule.planes()}, range_{rule.range()}, rows_{counting_ ? counted_rows : circuit_rows} {
    make_slots();
}

WindowStepper::WindowStepper(const WindowStepper& other)
    : counting_{other.counting_}, walker_{other.walker_}, program_{other.program_},
      planes_{other.planes_}, range_{other.range_}, rows_{other.rows_} {
    make_slots();
}

void WindowStepper::make_slots() {
    // An odd number of lines keeps the slots from competing for the same places in the cache.
    const std::size_t lead = 2 * static_cast<std::size_t>(range_) + 1;
    const std::size_t lines = (lead + static_cast<std::size_t>(rows_ + kernel_overrun)) | 1U;
    memory_ = ZeroedWords{program_.slots * lines * line_words};
    for (std::size_t slot = 0; slot < program_.slots; ++slot) {
        slots_.push_back(memory_.data() + (slot * lines + lead) * line_words);
    }
}

void WindowStepper::advance(int first, int rows) {
    const auto row_in = [&](const Operand& operand) {
        return slots_[operand.slot] + std::ptrdiff_t{first - operand.rows_up} * line_words;
    };
    if (counting_) {
        kernels_.count(*counting_, row_in({0}), row_in({1}), rows);
    }
    if (walker_) {
        const std::span planes = std::span{slots_}.first(2 * static_cast<std::size_t>(planes_));
        walker_->advance(planes.first(planes.size() / 2), planes.last(planes.size() / 2), first,
                         rows);
    }
    for (const auto& [table, columns, inputs, output] : program_.instructions) {
        if (columns != 0) {
            kernels_.shift(row_in(inputs[0]), columns, row_in({output}), rows);
        } else {
            kernels_.gates[table](row_in(inputs[0]), row_in(inputs[1]), row_in(inputs[2]),
                                  row_in({output}), rows);
        }
    }
    const auto next = slots_.begin() + planes_;
    std::swap_ranges(slots_.begin(), next, next);
}

} // namespace tessera::cpu

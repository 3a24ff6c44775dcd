#include "engines/cpu/window_stepper.hpp"

#include "engines/circuit/rule_circuit.hpp"

#include <algorithm>

namespace tessera::cpu {
namespace {

CountTables count_tables(const NearRule& rule) {
    const auto lives = [&](std::size_t total, std::size_t centre) {
        // A live centre with a total of 0 is impossible, so that entry is free to serve 8.
        return rule.by_total.at(total == 0 ? 8 * centre : total)[centre] != 0;
    };
    const auto table_from = [&](std::size_t lowest_total) {
        unsigned table = 0;
        for (std::size_t index = 0; index < 8; ++index) {
            const std::size_t total = lowest_total + (index & 4U) + (index & 1U);
            table |= (lives(total, index / 2 % 2) ? 1U : 0U) << index;
        }
        return static_cast<GateTable>(table);
    };
    return {table_from(2), table_from(0), {lives(8, 0), lives(9, 1) != lives(1, 1)}};
}

} // namespace

WindowStepper::WindowStepper(const Rule& rule, int light_rows, int heavy_rows)
    : kernel_{kernel_for(rule)}, planes_{static_cast<std::size_t>(rule.planes())} {
    program_.slots = 2 * planes_;
    if (kernel_ == Kernel::gates) {
        program_ = assemble(compile(rule));
    } else if (kernel_ == Kernel::tree) {
        walker_.emplace(rule);
    } else {
        counting_ = count_tables(near_.emplace(rule));
    }
    rows_ = program_.slots <= 2 ? light_rows : heavy_rows;
    make_slots();
}

WindowStepper::WindowStepper(const WindowStepper& other)
    : kernel_{other.kernel_}, near_{other.near_}, counting_{other.counting_},
      walker_{other.walker_}, program_{other.program_}, planes_{other.planes_}, rows_{other.rows_} {
    make_slots();
}

void WindowStepper::make_slots() {
    // An odd number of lines keeps the slots from competing for the same places in the cache.
    constexpr std::size_t lead = 3;
    const std::size_t lines = (lead + static_cast<std::size_t>(rows_ + kernel_overrun)) | 1U;
    memory_ = ZeroedWords{program_.slots * lines * line_words};
    for (std::size_t slot = 0; slot < program_.slots; ++slot) {
        slots_.push_back(memory_.data() + (slot * lines + lead) * line_words);
    }
}

std::size_t WindowStepper::row_cost() const {
    if (near_) {
        return (kernel_ == Kernel::lookup ? 20 : 0) + 4 * planes_;
    }
    return walker_ ? 1000 : program_.instructions.size();
}

void WindowStepper::advance_near(std::ptrdiff_t start, int rows) {
    const auto find_lives = [&](const Word* alive, Word* lives) {
        kernel_ == Kernel::totals ? kernels_.count(counting_, alive, lives, rows)
                                  : near_kernels_.step_window(*near_, alive, lives, rows);
    };
    if (planes_ == 1) {
        find_lives(slots_[0] + start, slots_[1] + start);
        return;
    }
    std::array<Word*, 16> at{};
    std::ranges::transform(slots_, at.begin(), [&](Word* slot) { return slot + start; });
    const std::span from{at.data(), planes_};
    Word* const* to = &at[planes_];
    const std::ptrdiff_t words = std::ptrdiff_t{rows} * line_words;
    near_kernels_.alive(from, to[0], words);
    find_lives(to[0], to[1]);
    std::ranges::for_each(from, [](Word*& row) { row -= line_words; });
    near_kernels_.age(near_->states, from, to[1], to, words);
}

void WindowStepper::advance(int first, int rows, Coordinate y) {
    const auto row_in = [&](const Operand& operand) {
        return slots_[operand.slot] + std::ptrdiff_t{first - operand.rows_up} * line_words;
    };
    const std::span planes = std::span{slots_}.first(2 * planes_);
    if (near_) {
        advance_near(std::ptrdiff_t{first} * line_words, rows);
    }
    if (walker_) {
        walker_->advance(planes.first(planes_), planes.last(planes_), first, rows);
    }
    for (const auto& [table, columns, inputs, output, stripes] : program_.instructions) {
        if (stripes) {
            for (int line = 0; line < rows; ++line) {
                std::fill_n(row_in({output, -line}), line_words,
                            (*stripes)[(y + line) % 2 != 0 ? 1 : 0]);
            }
        } else if (columns != 0) {
            kernels_.shift(row_in(inputs[0]), columns, row_in({output}), rows);
        } else {
            kernels_.gates[table](row_in(inputs[0]), row_in(inputs[1]), row_in(inputs[2]),
                                  row_in({output}), rows);
        }
    }
    std::ranges::swap_ranges(planes.first(planes_), planes.last(planes_));
}

} // namespace tessera::cpu

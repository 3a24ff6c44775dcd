#pragma once

#include "engines/cpu/gate_program.hpp"
#include "engines/cpu/table_walker.hpp"

#include <optional>

namespace tessera::cpu {

/// Steps a window of cells under one rule, in memory of its own. Each thread needs a copy.
class WindowStepper {
public:
    /// The rule has no B0, and a range of at most `max_circuit_range`.
    WindowStepper(const Rule& rule, int counted_rows, int circuit_rows);
    WindowStepper(const WindowStepper& other);
    WindowStepper& operator=(const WindowStepper&) = delete;

    /// Whether the rule only counts its neighbours, which takes one kernel and no circuit. The
    /// window has `counted_rows` if so, and otherwise `circuit_rows`.
    [[nodiscard]] bool counts() const { return counting_.has_value(); }
    /// Roughly what a row costs, in instructions.
    [[nodiscard]] std::size_t row_cost() const {
        constexpr std::size_t walking_cost = 1000;
        return counting_ ? 4 : program_.instructions.size() + (walker_ ? walking_cost : 0);
    }

    /// Valid until the next advance.
    [[nodiscard]] Word* row(int plane, Coordinate y) const {
        return slots_[static_cast<std::size_t>(plane)] + y * line_words;
    }
    /// One generation of the rows from `first` on. It loses the rule's range in rows at both ends,
    /// and the rest move down by as much.
    void advance(int first, int rows);

private:
    void make_slots();

    const Kernels& kernels_ = kernels();
    std::optional<CountTables> counting_;
    /// For a table that has no circuit.
    std::optional<TableWalker> walker_;
    GateProgram program_;
    int planes_;
    int range_;
    int rows_;
    ZeroedWords memory_;
    /// A window for each slot of the program.
    std::vector<Word*> slots_;
};

} // namespace tessera::cpu

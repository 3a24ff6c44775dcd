#pragma once

#include "engines/cpu/gate_program.hpp"
#include "engines/cpu/near_kernels.hpp"
#include "engines/cpu/table_walker.hpp"

#include <optional>

namespace tessera::cpu {

/// Steps a window of cells under one rule, in memory of its own. Each thread needs a copy.
class WindowStepper {
public:
    /// The rule is one of the Phases of a rule of range 1. The window has `light_rows` if it takes
    /// few slots, and otherwise `heavy_rows`.
    WindowStepper(const Rule& rule, int light_rows, int heavy_rows);
    WindowStepper(const WindowStepper& other);
    WindowStepper& operator=(const WindowStepper&) = delete;

    [[nodiscard]] int rows() const { return rows_; }
    /// Roughly what a row costs, in instructions.
    [[nodiscard]] std::size_t row_cost() const;

    /// Valid until the next advance.
    [[nodiscard]] Word* row(int plane, Coordinate y) const {
        return slots_[static_cast<std::size_t>(plane)] + y * line_words;
    }
    /// One generation of the rows from `first` on. It loses a row at both ends, and the rest move
    /// down by one. The first holds the cells of row `y`.
    void advance(int first, int rows, Coordinate y);

private:
    void make_slots();
    void advance_near(std::ptrdiff_t start, int rows);

    const Kernels& kernels_ = kernels();
    const NearKernels& near_kernels_ = near_kernels();
    Kernel kernel_;
    /// What the kernel needs.
    std::optional<NearRule> near_;
    CountTables counting_;
    std::optional<TableWalker> walker_;
    GateProgram program_;
    std::size_t planes_;
    int rows_ = 0;
    ZeroedWords memory_;
    /// A window for each slot of the program.
    std::vector<Word*> slots_;
};

} // namespace tessera::cpu

#pragma once

#include "engines/circuit/circuit.hpp"
#include "engines/cpu/kernels.hpp"

#include <optional>
#include <vector>

namespace tessera::cpu {

/// A window of bits, read some rows up.
struct Operand {
    std::size_t slot = 0;
    int rows_up = 0;
};

/// A gate of three inputs; or, if `columns` is not 0, a shift of the first input; or, if there are
/// `stripes`, those as the words of even and of odd rows.
struct Instruction {
    GateTable table = 0;
    int columns = 0;
    std::array<Operand, 3> inputs;
    std::size_t output = 0;
    std::optional<std::array<Word, 2>> stripes;
};

/// A circuit as instructions that each run over a whole window. With n planes, it reads the state
/// from the first n slots and writes the next state to the n slots after them.
struct GateProgram {
    std::vector<Instruction> instructions;
    std::size_t slots = 0;
};

/// Merges gates into three-input ones, and reuses slots so that they stay in the cache.
[[nodiscard]] GateProgram assemble(const Circuit& circuit);

} // namespace tessera::cpu

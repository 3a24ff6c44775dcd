#pragma once

#include <compare>
#include <cstddef>
#include <map>
#include <span>
#include <vector>

namespace tessera {

/// One bit for every cell, named by the position of the gate that gives it.
using Wire = std::size_t;

enum class Operation {
    zero,
    state,   ///< Bit `amount` of the cell's state.
    odd,     ///< Whether the cell's column (`amount` 0) or row (1) is odd. Never seen sideways.
    beside,  ///< `a`, `amount` columns to the right. `a` depends on the cell's own state alone.
    above,   ///< `a`, one row up.
    invert,  ///< ~a
    both,    ///< a & b
    either,  ///< a | b
    differ,  ///< a ^ b
    but_not, ///< a & ~b
};

struct Gate {
    Operation operation = Operation::zero;
    /// Wire 0 is always zero, and stands in for the operands that an operation lacks.
    Wire a = 0;
    Wire b = 0;
    int amount = 0;

    auto operator<=>(const Gate&) const = default;
    [[nodiscard]] bool is_logic() const { return operation >= Operation::invert; }
};

/// A logic operation on any type with bitwise operators.
template <class Bits>
[[nodiscard]] Bits apply_logic(Operation operation, const Bits& a, const Bits& b) {
    switch (operation) {
    case Operation::both:
        return a & b;
    case Operation::either:
        return a | b;
    case Operation::differ:
        return a ^ b;
    case Operation::but_not:
        return a & ~b;
    default:
        return ~a;
    }
}

/// A rule as boolean gates, for engines that step a word of cells at once.
///
/// A circuit only looks sideways and up, so rows can stream through it from top to bottom, and
/// what it works out for one row serves the rows below. The price is a lag: its outputs are the
/// next state of the row that lies `range` rows up.
struct Circuit {
    /// Each gate comes after its operands.
    std::vector<Gate> gates;
    /// One wire for each bit of the state.
    std::vector<Wire> outputs;
    int range = 1;

    /// For each wire, whether its values in the words to the left and right are needed too.
    [[nodiscard]] std::vector<bool> seen_sideways() const;
};

/// Makes gates, folding constants and never making the same gate twice.
class CircuitBuilder {
public:
    static constexpr Wire zero = 0;
    static constexpr Wire one = 1;

    CircuitBuilder();

    Wire state(int plane) { return add({.operation = Operation::state, .amount = plane}); }
    Wire odd_column() { return add({.operation = Operation::odd}); }
    Wire odd_row() { return add({.operation = Operation::odd, .amount = 1}); }
    Wire beside(Wire wire, int columns);
    Wire above(Wire wire, int rows);
    Wire logic(Operation operation, Wire a, Wire b);
    Wire invert(Wire a);
    Wire both(Wire a, Wire b);
    Wire either(Wire a, Wire b) { return logic(Operation::either, a, b); }
    Wire differ(Wire a, Wire b) { return logic(Operation::differ, a, b); }
    Wire but_not(Wire a, Wire b) { return logic(Operation::but_not, a, b); }
    Wire choice(Wire which, Wire if_set, Wire if_clear) {
        return differ(if_clear, both(differ(if_set, if_clear), which));
    }

    /// How many gates the wire depends on.
    [[nodiscard]] std::size_t cost(Wire wire) const;
    /// The circuit of these outputs, without the gates that they do not need.
    [[nodiscard]] Circuit finish(std::vector<Wire> outputs, int range) const;

private:
    Wire add(const Gate& gate);
    [[nodiscard]] std::vector<bool> needed_by(std::span<const Wire> wires) const;

    std::vector<Gate> gates_;
    std::map<Gate, Wire> made_;
};

} // namespace tessera

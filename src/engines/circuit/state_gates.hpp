#pragma once

#include "automaton/marking.hpp"
#include "engines/circuit/circuit.hpp"

namespace tessera {

/// A binary number, lowest bit first.
using WireNumber = std::vector<Wire>;

/// Makes the wires that ask about the states of cells.
class StateGates {
public:
    StateGates(CircuitBuilder& builder, int states);

    [[nodiscard]] const WireNumber& bits() const { return bits_; }

    /// Whether a cell is in one of these states.
    [[nodiscard]] Wire in(const StateSet& set) const;
    [[nodiscard]] Wire in(std::initializer_list<int> states) const { return in(state_set(states)); }
    template <class Holds>
    [[nodiscard]] Wire where(Holds holds) const {
        StateSet set;
        for (std::size_t state = 0; state < states_; ++state) {
            set[state] = holds(static_cast<State>(state));
        }
        return in(set);
    }

    /// These take such a wire, and speak of the 3x3 block around the cell one row up: its value in
    /// one cell of the block, and whether it is set in any neighbour.
    [[nodiscard]] Wire at(Wire wire, std::size_t cell) const;
    [[nodiscard]] Wire around(Wire wire, Neighbourhood neighbourhood) const;

private:
    /// For the 2^`bits` states from `first`.
    [[nodiscard]] Wire decode(const StateSet& set, std::size_t first, std::size_t bits) const;

    CircuitBuilder& builder_;
    std::size_t states_;
    WireNumber bits_;
};

} // namespace tessera

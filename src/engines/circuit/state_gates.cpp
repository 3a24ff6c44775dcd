#include "engines/circuit/state_gates.hpp"

namespace tessera {

StateGates::StateGates(CircuitBuilder& builder, int states)
    : builder_{builder}, states_{static_cast<std::size_t>(states)} {
    for (int plane = 0; ((states - 1) >> plane) != 0; ++plane) {
        bits_.push_back(builder.state(plane));
    }
}

Wire StateGates::in(const StateSet& set) const {
    return decode(set, 0, bits_.size());
}

Wire StateGates::decode(const StateSet& set, std::size_t first, std::size_t bits) const {
    if (bits == 0) {
        return set[first] ? CircuitBuilder::one : CircuitBuilder::zero;
    }
    const std::size_t half = std::size_t{1} << (bits - 1);
    const Wire low = decode(set, first, bits - 1);
    // States that the rule lacks may go either way.
    bool alike = true;
    for (std::size_t state = first + half; state < std::min(first + 2 * half, states_); ++state) {
        alike = alike && set[state] == set[state - half];
    }
    if (alike) {
        return low;
    }
    const Wire high = decode(set, first + half, bits - 1);
    const Wire bit = bits_[bits - 1];
    if (high == CircuitBuilder::one || low == CircuitBuilder::one) {
        return high == CircuitBuilder::one ? builder_.either(low, bit)
                                           : builder_.either(high, builder_.invert(bit));
    }
    return builder_.either(builder_.but_not(low, bit), builder_.both(high, bit));
}

Wire StateGates::at(Wire wire, std::size_t cell) const {
    const int index = static_cast<int>(cell);
    return builder_.above(builder_.beside(wire, index % 3 - 1), 2 - index / 3);
}

Wire StateGates::around(Wire wire, Neighbourhood neighbourhood) const {
    // A row's sides come first, so that the rows of the Moore neighbourhood share their gates.
    Wire any = CircuitBuilder::zero;
    for (int dy = -1; dy <= 1; ++dy) {
        Wire in_row = CircuitBuilder::zero;
        for (const int dx : {-1, 1, 0}) {
            if ((neighbour_bits(neighbourhood) & block_bit(dx, dy)) != 0) {
                in_row = builder_.either(in_row, builder_.beside(wire, dx));
            }
        }
        any = builder_.either(builder_.above(any, 1), in_row);
    }
    return any;
}

} // namespace tessera

#include "engines/circuit/family_gates.hpp"

namespace tessera {
namespace {

/// The next state, as changes to the present one, no two of which apply to one cell.
class MarkedCell {
public:
    MarkedCell(CircuitBuilder& builder, const BlockRule& plain, const StateGates& states)
        : gates_{builder}, plain_{plain}, states_{states} {
        for (const Wire bit : states.bits()) {
            now_.push_back(states.at(bit, centre_cell));
        }
        next_ = now_;
    }

    /// Seven states need few gates if the bits are worked out directly. Three need fewer still.
    WireNumber history() {
        if (now_.size() == 2) {
            const Wire lives = lives_wire(gates_, plain_, states_.bits()[0]);
            return {lives, gates_.but_not(gates_.either(now_[0], now_[1]), lives)};
        }
        const Wire wall = gates_.both(states_.bits()[1], states_.bits()[2]);
        const Wire alive = now_[0];
        const Wire barred = gates_.either(gates_.both(alive, beside(wall)), own(wall));
        const Wire lives = gates_.but_not(lives_wire(gates_, plain_, states_.bits()[0]), barred);
        // A birth takes 0 and 2 to 1, and 4 to 3. A death takes 1 to 2, and 3 and 5 to 4.
        const Wire born = gates_.but_not(lives, alive);
        const Wire dies = gates_.but_not(alive, lives);
        const Wire marked = gates_.either(now_[1], now_[2]);
        const Wire changes = gates_.either(born, dies);
        return {
            lives,
            gates_.either(gates_.but_not(now_[1], changes),
                          gates_.either(gates_.both(born, now_[2]), gates_.but_not(dies, marked))),
            gates_.either(gates_.but_not(now_[2], born), gates_.both(dies, marked))};
    }

    WireNumber super() {
        const Wire walled = beside_any({marks::wall});
        const Wire wiped = gates_.both(
            walled, own(states_.where([](State s) { return s == 7 || s == 8 || s >= 13; })));
        const Wire lives = lives_wire(gates_, plain_, states_.bits()[0]);
        const Wire ends = gates_.but_not(gates_.either(gates_.invert(lives), walled), wiped);
        for (const auto& [state, trail] :
             {std::pair{1, 2}, {3, 4}, {5, 4}, {7, 8}, {9, 10}, {11, 12}}) {
            change(ends, state, trail);
        }
        const Wire traceless = own(states_.where([](State s) { return s % 2 == 1 && s >= 13; }));
        replace(gates_.either(wiped, gates_.both(ends, traceless)), {});

        const Wire born = gates_.but_not(lives, wiped);
        change(born, 4, 3);
        change(born, 8, 7);
        const Wire ground =
            own(states_.where([](State s) { return s % 2 == 0 && (s < 4 || s > 8); }));
        replace(gates_.both(born, ground), inherited_state());
        change_labels(gates_.invert(gates_.either(lives, wiped)));
        return next_;
    }

    WireNumber investigator() {
        const marks::InvestigatorRoles& roles = marks::investigator();
        const Wire survives =
            lives_wire(gates_, plain_, states_.in(roles.counts_for_survival), true);
        change(gates_.either(gates_.invert(survives), beside(states_.in(roles.kills))), 1, 0);
        const Wire born = lives_wire(gates_, plain_, states_.in(roles.counts_for_birth), false);
        const Wire barred = gates_.but_not(beside(states_.in(roles.catalyses)), beside_any({1}));
        change(gates_.either(gates_.but_not(born, barred), beside(states_.in(roles.gives_birth))),
               0, 1);
        for (int state = 0; state < max_states; ++state) {
            if (roles.alternates[static_cast<std::size_t>(state)]) {
                change(CircuitBuilder::one, state, state + 1);
                change(CircuitBuilder::one, state + 1, state);
            }
        }
        return next_;
    }

private:
    Wire own(Wire wire) { return states_.at(wire, centre_cell); }
    Wire beside(Wire wire) { return states_.around(wire, plain_.neighbourhood); }
    Wire beside_any(std::initializer_list<int> states) { return beside(states_.in(states)); }

    void change(Wire condition, int from, int to) {
        Wire applies = condition;
        for (std::size_t bit = now_.size(); bit-- > 0;) {
            applies = (from >> bit) % 2 == 1 ? gates_.both(applies, now_[bit])
                                             : gates_.but_not(applies, now_[bit]);
        }
        for (std::size_t bit = 0; bit < next_.size(); ++bit) {
            next_[bit] =
                ((from ^ to) >> bit) % 2 == 1 ? gates_.differ(next_[bit], applies) : next_[bit];
        }
    }

    void replace(Wire condition, WireNumber state) {
        state.resize(next_.size(), CircuitBuilder::zero);
        for (std::size_t bit = 0; bit < next_.size(); ++bit) {
            next_[bit] = gates_.either(gates_.but_not(next_[bit], condition),
                                       gates_.both(state[bit], condition));
        }
    }

    /// The colours from 9 up agree if no bit is set in one of them and clear in another.
    WireNumber inherited_state() {
        WireNumber colour{CircuitBuilder::one};
        Wire mixed = beside_any({1, 5});
        for (std::size_t bit = 1; bit < now_.size(); ++bit) {
            const Wire coloured = states_.where([](State s) { return s % 2 == 1 && s >= 9; });
            colour.push_back(beside(gates_.both(coloured, states_.bits()[bit])));
            const Wire clear = beside(gates_.but_not(coloured, states_.bits()[bit]));
            mixed = gates_.either(mixed, gates_.both(colour.back(), clear));
        }
        const Wire trailing = beside_any({9, 11});
        const Wire traceless = beside_any({13, 15, 17, 19, 21, 23, 25});
        mixed = gates_.either(mixed, gates_.either(gates_.both(trailing, beside_any({3})),
                                                   gates_.both(traceless, beside_any({7}))));
        const Wire agreed = gates_.but_not(gates_.either(trailing, traceless), mixed);
        const Wire thirteen = gates_.but_not(
            gates_.but_not(gates_.either(traceless, beside_any({7})), agreed),
            gates_.either(trailing, gates_.either(beside_any({1, 5}), beside_any({3}))));
        for (std::size_t bit = 1; bit < colour.size(); ++bit) {
            colour[bit] = gates_.either(gates_.both(colour[bit], agreed),
                                        (13 >> bit) % 2 == 1 ? thirteen : CircuitBuilder::zero);
        }
        return colour;
    }

    void change_labels(Wire stays_dead) {
        const Wire touched = beside(gates_.either(states_.bits()[0], states_.in({14})));
        const auto when = [&](Wire cause) { return gates_.both(stays_dead, cause); };
        change(stays_dead, 14, 0);
        change(when(touched), 16, 14);
        change(when(beside_any({22})), 18, 22);
        change(when(beside_any({18})), 20, 18);
        change(when(beside_any({20})), 22, 20);
        change(when(gates_.either(touched, beside_any({18}))), 24, 18);
    }

    CircuitBuilder& gates_;
    const BlockRule& plain_;
    const StateGates& states_;
    WireNumber now_;
    WireNumber next_;
};

} // namespace

WireNumber marking_wires(CircuitBuilder& builder, const MarkedRule& rule,
                         const StateGates& states) {
    MarkedCell cell{builder, rule.plain, states};
    if (rule.marking == Marking::history) {
        return cell.history();
    }
    return rule.marking == Marking::super ? cell.super() : cell.investigator();
}

} // namespace tessera

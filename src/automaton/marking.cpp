#include "automaton/marking.hpp"

#include "automaton/phases.hpp"
#include "automaton/tree/cell_tree.hpp"
#include "automaton/tree/operations.hpp"
#include "support/error.hpp"

namespace tessera {
namespace {

/// The states among a cell's neighbours.
StateSet neighbours_of(const NineCells& cells, Neighbourhood neighbourhood) {
    StateSet present;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (((neighbour_bits(neighbourhood) >> (cells.size() - 1 - cell)) & 1U) != 0) {
            present.set(cells[cell]);
        }
    }
    return present;
}

bool lives_among(const BlockRule& plain, const NineCells& cells, const StateSet& alive) {
    Block block = 0;
    for (const State state : cells) {
        block = 2 * block + (alive[state] ? 1 : 0);
    }
    return plain.lives[block];
}

const StateSet& odd_states() {
    static const StateSet odd = state_set({1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25});
    return odd;
}

/// The colour of a cell that is born on unmarked ground, among live neighbours in these states.
State inherited_state(const StateSet& parents) {
    static const StateSet with_trails = state_set({1, 3, 5, 9, 11});
    for (State colour = 9; colour <= 25; colour += 2) {
        // A marked parent gives way to a colour of the other kind.
        StateSet others = parents;
        others.reset(colour).reset(with_trails[colour] ? 7 : 3);
        if (parents[colour] && others.none()) {
            return colour;
        }
    }
    return parents.any() && (parents & with_trails).none() ? 13 : 1;
}

/// Labels that stay dead still answer to their neighbours.
State next_label(State label, const StateSet& present) {
    const bool touched = (present & odd_states()).any() || present[14];
    switch (label) {
    case 14:
        return 0;
    case 16:
        return touched ? 14 : label;
    case 18:
        return present[22] ? 22 : label;
    case 20:
        return present[18] ? 18 : label;
    case 22:
        return present[20] ? 20 : label;
    case 24:
        return touched || present[18] ? 18 : label;
    default:
        return label;
    }
}

/// History is Super with only its first seven states.
State next_super_state(const BlockRule& plain, const NineCells& cells) {
    const State state = cells[centre_cell];
    const StateSet present = neighbours_of(cells, plain.neighbourhood);
    if (present[marks::wall] && (state == 7 || state == 8 || state >= 13)) {
        return 0;
    }
    const bool lives = lives_among(plain, cells, odd_states());
    if (state % 2 == 1) {
        if (lives && !present[marks::wall]) {
            return state;
        }
        const int trail = state == 5 ? 4 : state + 1;
        return static_cast<State>(state >= 13 ? 0 : trail);
    }
    if (!lives || state == marks::wall) {
        return next_label(state, present);
    }
    return state == 4 || state == 8 ? static_cast<State>(state - 1)
                                    : inherited_state(present & odd_states());
}

State next_investigator_state(const BlockRule& plain, const NineCells& cells) {
    const marks::InvestigatorRoles& roles = marks::investigator();
    const State state = cells[centre_cell];
    if (state >= 2) {
        return static_cast<State>(state + (roles.alternates[state] ? 1 : 0) -
                                  (roles.alternates[state - 1U] ? 1 : 0));
    }
    const StateSet present = neighbours_of(cells, plain.neighbourhood);
    const auto beside = [&](const StateSet& role) { return (present & role).any(); };
    const bool lives =
        state == 1
            ? !beside(roles.kills) && lives_among(plain, cells, roles.counts_for_survival)
            : beside(roles.gives_birth) || ((present[1] || !beside(roles.catalyses)) &&
                                            lives_among(plain, cells, roles.counts_for_birth));
    return lives ? 1 : 0;
}

/// Replaces each state, a plane at a time. State 0 stays.
template <class Change>
Cells with_each_state(const Cells& cells, Change change) {
    const int highest = cells.highest_state();
    tree::NodeStore from{tree::planes_of(cells)};
    tree::NodeStore to{std::max(from.planes(), 3)};
    const auto change_leaf = [&](const tree::Leaf& leaf) {
        tree::Leaf changed{};
        for (int state = 1; state <= highest; ++state) {
            const int next = change(static_cast<State>(state));
            for (std::size_t y = 0; next != 0 && y < tree::leaf_side; ++y) {
                std::uint32_t row = ~0U;
                for (int plane = 0; plane < from.planes(); ++plane) {
                    row &= (state >> plane) % 2 == 1 ? leaf[plane][y] : ~leaf[plane][y];
                }
                for (int plane = 0; plane < to.planes(); ++plane) {
                    changed[plane][y] |= (next >> plane) % 2 == 1 ? row : 0;
                }
            }
        }
        return changed;
    };
    return tree::cells_of(to, tree::copied(from, tree::tree_of(cells, from), to, change_leaf));
}

State wall_under(Marking marking) {
    if (marking == Marking::none) {
        return 0;
    }
    return marking == Marking::investigator ? 3 : marks::wall;
}

} // namespace

StateSet state_set(std::initializer_list<int> states) {
    StateSet set;
    for (const int state : states) {
        set.set(static_cast<std::size_t>(state));
    }
    return set;
}

const marks::InvestigatorRoles& marks::investigator() {
    static const InvestigatorRoles roles;
    return roles;
}

Rule with_marking(const Rule& rule, Marking marking) {
    if (rule.alternate) {
        Rule first = with_marking(Phases{rule}.at(0), marking);
        first.alternate = std::make_shared<const Rule>(with_marking(*rule.alternate, marking));
        return first;
    }
    const auto* plain = std::get_if<BlockRule>(&rule.transition);
    if (plain == nullptr || (rule.marking == Marking::none && rule != Rule{*plain})) {
        throw InputError{"History, Super and Investigator go only with a rule of two states over "
                         "the nearest neighbours"};
    }
    if (marking != Marking::none && plain->lives[0] && !plain->lives[block_count - 1]) {
        throw InputError{"History, Super and Investigator go with B0 only if a cell with all its "
                         "neighbours alive survives"};
    }
    constexpr std::array states{2, 7, 26, 21};
    return {*plain, states.at(static_cast<std::size_t>(marking)), marking};
}

Rule narrowed(const Rule& rule, State highest) {
    if (!states_by_parity(rule.marking) || highest > marks::wall) {
        return rule;
    }
    return {rule.transition, highest <= 2 ? 3 : marks::wall + 1, Marking::history, nullptr,
            rule.alternate ? std::make_shared<const Rule>(narrowed(*rule.alternate, highest))
                           : nullptr};
}

State next_marked_state(Marking marking, const BlockRule& plain, const NineCells& cells) {
    return marking == Marking::investigator ? next_investigator_state(plain, cells)
                                            : next_super_state(plain, cells);
}

bool is_alive_under(Marking marking, State state) {
    if (states_by_parity(marking)) {
        return state % 2 == 1;
    }
    return marking == Marking::investigator ? marks::investigator().counts_for_birth[state]
                                            : state == 1;
}

Cells converted(const Cells& cells, Marking from, Marking to) {
    if (from == to || cells.highest_state() <= 1 ||
        (from == Marking::history && to == Marking::super)) {
        return cells;
    }
    return with_each_state(cells, [&](State state) -> State {
        if (from == Marking::super && to == Marking::history && state <= marks::wall) {
            return state;
        }
        if (state == wall_under(from)) {
            return wall_under(to);
        }
        return is_alive_under(from, state) ? 1 : 0;
    });
}

bool has_active_marks(const Cells& cells, Marking marking) {
    if (marking == Marking::investigator) {
        return cells.highest_state() > 1;
    }
    return marking != Marking::none &&
           cells.below_state(marks::wall + 1).highest_state() == marks::wall;
}

} // namespace tessera

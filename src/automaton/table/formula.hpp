#pragma once

#include "automaton/table/decision_tree.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tessera {

/// A function of nine cells that is code. It needs no file: its name says all there is to it.
struct Formula {
    struct Verdict {
        State next = 0;
        /// A sentence, which lasts as long as the formula.
        std::string_view reason;
    };

    int states = 2;
    /// The cells that matter, the centre first.
    std::vector<std::size_t> cells;
    /// The whole rule in plain words.
    std::string summary;
    std::function<Verdict(const NineCells&)> decide;
    /// If this is given, it sorts a neighbour's states into kinds, and the states of one kind are
    /// all the same to a centre in the state `centre`. The tree is then made by trying one of each.
    std::function<int(State centre, std::size_t cell, State state)> kind_of;
};

[[nodiscard]] DecisionTree tree_of(const Formula& formula);

} // namespace tessera

#include "rules/reversal.hpp"

#include "automaton/phases.hpp"
#include "rules/formulas/directions.hpp"
#include "rules/formulas/partitioned.hpp"

#include <algorithm>

namespace tessera {
namespace {

/// Both families replace four bits by four.
using FourBitTable = std::array<State, 16>;

std::optional<FourBitTable> four_bit_table(const Rule& phase) {
    return phase.margolus ? phase.margolus->becomes : partition_table(phase);
}

FourBitTable inverse_of(const FourBitTable& table) {
    FourBitTable inverse{};
    for (State from = 0; const State to : table) {
        inverse.at(to) = from++;
    }
    return inverse;
}

Rule inverse_phase(const Rule& phase) {
    const FourBitTable inverse = inverse_of(*four_bit_table(phase));
    return phase.margolus ? Rule{.margolus = MargolusRule{inverse}} : partitioned_rule(inverse);
}

} // namespace

bool is_reversible(const Rule& rule, const Grid& grid) {
    return four_bit_table(rule) && (grid == Grid{} || grid.topology == Topology::torus) &&
           std::ranges::all_of(Phases{rule}, [](const Rule& phase) {
               FourBitTable table = *four_bit_table(phase);
               std::ranges::sort(table);
               return std::ranges::adjacent_find(table) == table.end();
           });
}

Reverser::Reverser(const Rule& rule, std::unique_ptr<Engine> engine)
    : rule_{rule}, inverse_{inverse_phase(Phases{rule}.at(0))}, engine_{std::move(engine)} {
    if (const Phases phases{rule}; phases.size() > 1) {
        inverse_.alternate = std::make_shared<const Rule>(inverse_phase(phases.at(1)));
    }
}

Pattern Reverser::earlier(Pattern pattern, Generation count) {
    const auto stepped = [&](const Cells& cells, Generation phase) {
        engine_->load({cells, inverse_, pattern.grid, floor_mod(phase, 2)});
        engine_->step(count);
        return engine_->read(everywhere);
    };
    const Generation now = pattern.generation;
    pattern.generation -= count;
    if (rule_.margolus) {
        pattern.cells = stepped(pattern.cells, now - 1);
        return pattern;
    }
    // A step moves the particles and then applies the table, and moving them twice changes nothing.
    // So the arrivals, from which the table made the states, go back by the same kind of step.
    const Phases phases{rule_};
    const Cells arrivals =
        renumbered(pattern.cells, inverse_of(*four_bit_table(phases.at(now - 1))));
    pattern.cells =
        renumbered(stepped(arrivals, now), *four_bit_table(phases.at(pattern.generation - 1)));
    return pattern;
}

} // namespace tessera

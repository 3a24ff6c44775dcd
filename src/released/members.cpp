// Members that the installed headers declare, and that the program has other words for.

#include "automaton/engine.hpp"
#include "automaton/lattice.hpp"
#include "automaton/marking.hpp"
#include "automaton/phases.hpp"
#include "automaton/table/rule_table.hpp"

namespace tessera {

Population Cells::exact_population() const {
    return statistics_of(*this).population;
}

bool Rule::hexagonal() const {
    return lattice_of(*this) == hexagonal_lattice;
}

State Rule::next_state(const NineCells& cells) const {
    return table ? table->next(cells)
                 : next_marked_state(marking, std::get<BlockRule>(transition), cells);
}

Rule Rule::at_generation(Generation generation) const {
    return Phases{*this}.at(generation);
}

} // namespace tessera

#include "engines/cpu/table_lookup.hpp"

#include "automaton/marking.hpp"

#include <stdexcept>

namespace tessera::cpu {

State TableLookup::work_out(const NineCells& cells) const {
    const State centre = cells[centre_cell];
    return visit_family(
        rule_,
        [&](const BlockRule& near) {
            Block block = 0;
            for (const State state : cells) {
                block = 2 * block + (state == 1 ? 1 : 0);
            }
            return rule_.next_state(centre, near.lives[block]);
        },
        [&](const RangeRule& wide) {
            int count = 0;
            for (int cell = 0; const State state : cells) {
                count += wide.weight(cell % 3 - 1, cell / 3 - 1) * wide.weight_of(state);
                ++cell;
            }
            return rule_.next_state(centre, wide.lives(centre == 1, count));
        },
        [&](const MarkedRule& marked) {
            return next_marked_state(marked.marking, marked.plain, cells);
        },
        [](const MargolusRule& /*blocks*/) -> State {
            throw std::logic_error{"nine cells do not say where their blocks start"};
        },
        [&](const RuleTable& table) { return table.next(cells); });
}

} // namespace tessera::cpu

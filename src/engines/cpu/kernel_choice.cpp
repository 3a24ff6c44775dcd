#include "engines/cpu/kernel_choice.hpp"

#include "automaton/family.hpp"
#include "engines/circuit/rule_circuit.hpp"

#include <bit>

namespace tessera::cpu {

std::optional<BlockRule> as_block_rule(const Rule& phase) {
    const auto* wide = family_as<RangeRule>(phase);
    if (wide == nullptr || wide->range > 1 || wide->triangular() || !wide->state_weights.empty()) {
        const auto* near = family_as<BlockRule>(phase);
        return near != nullptr ? std::optional{*near} : std::nullopt;
    }
    BlockRule near;
    for (Block block = 0; block < block_count; ++block) {
        int count = 0;
        for (int cell = 0; cell < 9; ++cell) {
            const int dx = cell % 3 - 1;
            const int dy = cell / 3 - 1;
            count += (block & block_bit(dx, dy)) != 0 ? wide->weight(dx, dy) : 0;
        }
        near.lives[block] = wide->lives((block & centre_bit) != 0, count);
    }
    return near;
}

Kernel kernel_for(const Rule& phase) {
    if (const std::optional<BlockRule> near = as_block_rule(phase)) {
        if (near->neighbourhood != Neighbourhood::moore || !near->totals()) {
            return Kernel::lookup;
        }
        return near == BlockRule::life() ? Kernel::life : Kernel::totals;
    }
    if (phase.range() > 1) {
        return Kernel::sums;
    }
    return has_circuit(phase) ? Kernel::gates : Kernel::tree;
}

NearRule::NearRule(const Rule& phase)
    : kernel{kernel_for(phase)}, states{phase.states}, planes{phase.planes()} {
    const BlockRule near = *as_block_rule(phase);
    for (Block block = 0; block < block_count; ++block) {
        const auto cell = [&](int dx, int dy) { return (block & block_bit(dx, dy)) != 0 ? 1U : 0; };
        const auto row = [&](int dy) { return cell(-1, dy) + 2 * cell(0, dy) + 4 * cell(1, dy); };
        if (near.lives[block]) {
            by_total.at(static_cast<std::size_t>(std::popcount(block)))[cell(0, 0)] = ~0U;
            by_block.at(row(-1) + 8 * row(0)) |= static_cast<std::uint8_t>(1U << row(1));
            by_lower_rows.at(row(0) + 8 * row(1)) |= static_cast<std::uint8_t>(1U << row(-1));
        }
    }
}

} // namespace tessera::cpu

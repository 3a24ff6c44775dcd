#include "engines/hashlife/base_case.hpp"

#include "automaton/parity.hpp"
#include "automaton/phases.hpp"

#include <bit>

namespace tessera::hashlife {
BaseCase::BaseCase(const Rule& rule) : has_parity_{has_parity(rule)} {
    const Phases phases{rule};
    const bool in_planes = std::ranges::all_of(
        phases, [](const Rule& phase) { return cpu::as_block_rule(phase).has_value(); });
    for (const Rule& phase : phases) {
        if (in_planes) {
            phases_.emplace_back(phase);
        } else if (has_parity_) {
            for (const Coordinate start : {0, 1}) {
                std::vector<cpu::TableLookup>& lookups = byte_phases_.emplace_back().lookups;
                for_each_point({start, start, 2, 2},
                               [&](Point cell) { lookups.emplace_back(rule_at(phase, cell)); });
            }
        } else {
            byte_phases_.emplace_back().lookups.emplace_back(phase);
        }
    }
    if (in_planes) {
        const bool life =
            phases_.size() == 1 && phases_.front().kernel == cpu::Kernel::life && rule.states == 2;
        grain_ = life ? tree::Grain::whole_leaves : tree::Grain::quarter_leaves;
        kernel_ = life ? cpu::near_kernels().step_life_quarters : cpu::near_kernels().step_quarters;
    }
}

[[gnu::always_inline]] inline std::uint32_t BaseCase::Phase::step(std::uint64_t upper,
                                                                  std::uint64_t lower) {
    constexpr std::uint64_t spread = 0x9E3779B97F4A7C15;
    Known& entry = known[((upper * spread + (upper >> 32U) + lower) * spread) >> (64 - known_bits)];
    if (entry.upper != upper || entry.lower != lower) {
        entry = {upper, lower, work_out(upper, lower)};
    }
    return entry.middle;
}

std::uint32_t BaseCase::Phase::work_out(std::uint64_t upper, std::uint64_t lower) {
    const auto cells = std::bit_cast<std::array<State, 16>>(std::array{upper, lower});
    std::array<State, 4> middle{};
    if (lookups.size() == 1) {
        lookups.front().with_next<4>([&](auto next) {
            middle = {next(cells.data()), next(&cells[1]), next(&cells[4]), next(&cells[5])};
        });
    } else {
        for (std::size_t at = 0; at < middle.size(); ++at) {
            lookups[at].with_next<4>(
                [&](auto next) { middle[at] = next(&cells[at / 2 * 4 + at % 2]); });
        }
    }
    return std::bit_cast<std::uint32_t>(middle);
}

void BaseCase::step_bytes(const std::array<const std::uint32_t*, 4>& squares, int generations,
                          bool odd, std::uint32_t* middle) {
    // A row is a word, with a byte for each cell.
    std::array<std::uint64_t, 8> rows{};
    for (std::size_t y = 0; y < rows.size(); ++y) {
        rows[y] = squares[y / 4 * 2][y % 4] | std::uint64_t{squares[y / 4 * 2 + 1][y % 4]} << 32U;
    }
    // This steps the cells that are `margin` from the edges, two by two.
    const auto step_inside = [&]<std::size_t margin>(Phase& phase) {
        const auto before = rows;
#pragma GCC unroll 3
        for (std::size_t y = margin; y < rows.size() - margin; y += 2) {
            rows[y] = rows[y + 1] = 0;
#pragma GCC unroll 3
            for (std::size_t x = margin; x < rows.size() - margin; x += 2) {
                const auto pair = [&](std::size_t top) {
                    return ((before[top] >> 8 * (x - 1)) & 0xFFFF'FFFF) |
                           before[top + 1] >> 8 * (x - 1) << 32U;
                };
                const std::uint64_t four = phase.step(pair(y - 1), pair(y + 1));
                rows[y] |= (four & 0xFFFF) << 8 * x;
                rows[y + 1] |= four >> 16U << 8 * x;
            }
        }
    };
    const std::size_t each = has_parity_ ? 2 : 1;
    const std::size_t last = byte_phases_.size() - each;
    if (generations == 2) {
        step_inside.operator()<1>(byte_phases_[(odd ? last : 0) + each - 1]);
    }
    if (generations > 0) {
        step_inside.operator()<2>(byte_phases_[odd != (generations == 2) ? last : 0]);
    }
    for (std::size_t y = 0; y < 4; ++y) {
        middle[y] = static_cast<std::uint32_t>(rows[y + 2] >> 16U);
    }
}

} // namespace tessera::hashlife

#include "rules/formulas/partitioned.hpp"

#include "automaton/table/rule_table.hpp"
#include "rules/formulas/drawn_icons.hpp"
#include "support/error.hpp"
#include "support/scanner.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <cmath>

namespace tessera {
namespace {

constexpr std::string_view partitioned_prefix = "2PCA4";
constexpr std::size_t partitioned_states = std::tuple_size_v<PartitionTable>;

bool has_side(std::size_t state, std::size_t side) {
    return (state >> side) % 2 == 1;
}

/// "south, west and east".
std::string sides_in_words(std::size_t state) {
    std::string words;
    for (std::size_t side = 0; side < partition_sides.size(); ++side) {
        if (has_side(state, side)) {
            const char* const joint = state >> side > 1 ? ", " : " and ";
            words += words.empty() ? "" : joint;
            words += partition_side_names[side];
        }
    }
    return words;
}

/// The arrival that a neighbour gives the centre, or 0.
int arrival_from(std::size_t cell, State state) {
    for (std::size_t side = 0; side < partition_sides.size(); ++side) {
        const Point at = partition_sides[side];
        if (cell == cell_at(static_cast<int>(at.x), static_cast<int>(at.y))) {
            return has_side(state, side ^ 2U) ? 1 << side : 0;
        }
    }
    return 0;
}

StateStyle particle_style() {
    constexpr std::array<Rgb, partitioned_states> colours{
        0,        0x4D9CFF, 0x3ED68C, 0x40E0E8, 0xFF6B6B, 0xC882FF, 0xD8D050, 0xC8E8E0,
        0xFFB040, 0xF08CC8, 0xB0E850, 0xC0F0B8, 0xFF8C50, 0xFFC0D8, 0xFFF0A0, 0xFFFFFF};
    StateStyle style;
    for (std::size_t state = 1; state < partitioned_states; ++state) {
        style.names[static_cast<int>(state)] =
            "moving " + (state == all_particles ? "every way" : sides_in_words(state));
        style.colours[static_cast<int>(state)] = colours[state];
        // An arrowhead for each particle, by the side that it leaves by.
        add_icon(style.icons, [&](double x, double y) {
            const std::array reach{y, -x, -y, x};
            const auto side =
                static_cast<std::size_t>(std::ranges::max_element(reach) - reach.begin());
            const double along = std::max(std::abs(x), std::abs(y));
            const double across = std::min(std::abs(x), std::abs(y));
            return has_side(state, side) ? std::min(16.5 - along - across, along - across - 1)
                                         : 0.0;
        });
    }
    return style;
}

std::optional<PartitionTable> partition_values(std::string_view text) {
    Scanner scanner{text};
    if (!scanner.take(partitioned_prefix) || (!scanner.done() && scanner.peek() != ',')) {
        return std::nullopt;
    }
    std::vector<State> values;
    while (!scanner.done()) {
        const std::string_view rest = scanner.rest();
        const auto value = scanner.take(",") ? scanner.take_unsigned() : std::nullopt;
        if (!value || *value > 15) {
            throw InputError{"a partitioned rule has values from 0 to 15 between commas, unlike {}",
                             quoted_excerpt(rest)};
        }
        values.push_back(static_cast<State>(*value));
    }
    if (values.size() != partitioned_states) {
        throw InputError{"a partitioned rule has 16 values, not {}", values.size()};
    }
    if (values.front() != 0) {
        throw InputError{"an empty cell must stay empty; make the first value 0"};
    }
    PartitionTable table{};
    std::ranges::copy(values, table.begin());
    return table;
}

} // namespace

Rule partitioned_rule(const PartitionTable& table) {
    std::vector<std::string> reasons{"No particle of its neighbours is moving towards it."};
    for (std::size_t arrivals = 1; arrivals < table.size(); ++arrivals) {
        reasons.push_back(
            fmt::format("{} from the {}. The rule's value for that is {}.",
                        std::has_single_bit(arrivals) ? "A particle arrives" : "Particles arrive",
                        sides_in_words(arrivals), int{table[arrivals]}));
    }
    const auto decide = [table, reasons](const NineCells& cells) {
        std::size_t arrivals = 0;
        for (std::size_t cell = 1; cell < cells.size(); cell += 2) {
            arrivals += static_cast<std::size_t>(arrival_from(cell, cells[cell]));
        }
        return Formula::Verdict{table[arrivals], reasons[arrivals]};
    };
    static const StateStyle style = particle_style();
    return rule_of(std::make_shared<const RuleTable>(
        fmt::format("{},{}", partitioned_prefix, fmt::join(table, ",")), "",
        Formula{partitioned_states,
                {centre_cell, cell_at(0, -1), cell_at(1, 0), cell_at(0, 1), cell_at(-1, 0)},
                "Particles move a cell at a time. Those that arrive together decide which leave.",
                decide,
                [](State /*centre*/, std::size_t cell, State state) {
                    return arrival_from(cell, state);
                }},
        style));
}

std::optional<PartitionTable> partition_table(const Rule& rule) {
    return rule.table && rule.table->formula() != nullptr ? partition_values(rule.table->name())
                                                          : std::nullopt;
}

std::optional<Rule> read_partitioned(std::string_view text) {
    const std::optional<PartitionTable> table = partition_values(text);
    return table ? std::optional{partitioned_rule(*table)} : std::nullopt;
}

} // namespace tessera

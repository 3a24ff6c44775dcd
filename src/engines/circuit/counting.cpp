#include "engines/circuit/family_gates.hpp"
#include "engines/circuit/synthesis.hpp"

#include <bit>
#include <deque>

namespace tessera {
namespace {

struct AdderOutput {
    Wire sum;
    Wire carry;
};

AdderOutput full_adder(CircuitBuilder& builder, Wire a, Wire b, Wire c) {
    const Wire odd = builder.differ(a, b);
    return {builder.differ(odd, c), builder.either(builder.both(a, b), builder.both(odd, c))};
}

/// The sum of some numbers, which is known to be at most `most`.
WireNumber sum_of(CircuitBuilder& builder, const std::vector<WireNumber>& terms, int most) {
    WireNumber sum;
    std::deque<Wire> column;
    for (std::size_t bit = 0; (most >> bit) != 0; ++bit) {
        for (const WireNumber& term : terms) {
            if (bit < term.size()) {
                column.push_front(term[bit]);
            }
        }
        std::deque<Wire> carries;
        while (column.size() > 1) {
            const Wire third = column.size() > 2 ? column[2] : CircuitBuilder::zero;
            const AdderOutput added = full_adder(builder, column[0], column[1], third);
            column.erase(column.begin(), column.size() > 2 ? column.begin() + 3 : column.end());
            column.push_back(added.sum);
            carries.push_back(added.carry);
        }
        sum.push_back(column.empty() ? CircuitBuilder::zero : column.front());
        column = carries;
    }
    return sum;
}

template <class Holds>
Situations situations_where(unsigned count, Holds holds) {
    Situations found;
    for (unsigned situation = 0; situation < count; ++situation) {
        found[situation] = holds(situation);
    }
    return found;
}

/// The weighted sum over a neighbourhood. Gates only add, so a cell of negative weight adds what
/// it lacks of the most that a cell can count for, and the total is too high by `bias`.
class WeightedTotal {
public:
    /// `value` is what a cell counts for, at most `most_value`. The centre's weight is raised by
    /// `centre_weight`.
    WeightedTotal(CircuitBuilder& builder, const RangeRule& rule, WireNumber value,
                  int centre_weight)
        : builder_{builder}, value_{std::move(value)}, most_value_{(1 << value_.size()) - 1} {
        std::vector<Weights> rows;
        for (int dy = -rule.range; dy <= rule.range; ++dy) {
            Weights& row = rows.emplace_back();
            for (int dx = -rule.range; dx <= rule.range; ++dx) {
                const int weight = rule.weight(dx, dy) + (dx == 0 && dy == 0 ? centre_weight : 0);
                if (weight != 0) {
                    row.emplace_back(dx, weight);
                }
                bias += std::max(-weight, 0) * most_value_;
            }
            most += most_in(row);
        }
        std::vector<Weights> narrowest_first = rows;
        std::ranges::stable_sort(narrowest_first, {}, &Weights::size);
        for (const Weights& row : narrowest_first) {
            add_row_sum(row);
        }
        // What is kept of earlier rows takes a GPU's registers, so the way that keeps less wins.
        const std::size_t for_running_total =
            (rows.size() - 1) * std::bit_width(static_cast<unsigned>(most));
        wires = bits_to_keep_row_sums(rows) <= for_running_total ? sum_of_kept_rows(rows)
                                                                 : running_total(rows);
    }

    WireNumber wires;
    int most = 0;
    int bias = 0;

private:
    /// The columns of a row that count, from the left, each with its weight.
    using Weights = std::vector<std::pair<int, int>>;

    int most_in(const Weights& row) const {
        int total = 0;
        for (const auto& [column, weight] : row) {
            total += std::abs(weight) * most_value_;
        }
        return total;
    }

    /// Equal rows share one sum, which is kept for as long as the highest of them needs it.
    std::size_t bits_to_keep_row_sums(const std::vector<Weights>& rows) const {
        std::size_t bits = 0;
        for (const auto& [row, sum] : row_sums_) {
            bits += row.empty() ? 0 : sum.size() * (rows.end() - std::ranges::find(rows, row) - 1);
        }
        return bits;
    }

    WireNumber from_above(WireNumber number, std::size_t rows) {
        for (Wire& bit : number) {
            bit = builder_.above(bit, static_cast<int>(rows));
        }
        return number;
    }

    WireNumber sum_of_kept_rows(const std::vector<Weights>& rows) {
        std::vector<WireNumber> terms;
        terms.reserve(rows.size());
        for (const Weights& row : rows) {
            terms.push_back(from_above(row_sums_.at(row), rows.size() - 1 - terms.size()));
        }
        return sum_of(builder_, terms, most);
    }

    WireNumber running_total(const std::vector<Weights>& rows) {
        WireNumber total;
        for (int so_far = 0; const Weights& row : rows) {
            so_far += most_in(row);
            total = sum_of(builder_, {from_above(total, 1), row_sums_.at(row)}, so_far);
        }
        return total;
    }

    /// Each row's sum builds on that of the widest row within it.
    void add_row_sum(const Weights& row) {
        Weights base;
        for (const auto& [other, sum] : row_sums_) {
            base = other.size() > base.size() && std::ranges::includes(row, other) ? other : base;
        }
        std::vector<WireNumber> terms{row_sums_[base]};
        for (const std::pair<int, int>& cell : row) {
            if (!std::ranges::binary_search(base, cell)) {
                add_terms(cell.first, cell.second, terms);
            }
        }
        row_sums_[row] = sum_of(builder_, terms, most_in(row));
    }

    void add_terms(int column, int weight, std::vector<WireNumber>& terms) {
        WireNumber term;
        for (const Wire bit : value_) {
            const Wire moved = builder_.beside(bit, column);
            term.push_back(weight < 0 ? builder_.invert(moved) : moved);
        }
        for (int times = std::abs(weight); times != 0; times /= 2) {
            if (times % 2 == 1) {
                terms.push_back(term);
            }
            term.insert(term.begin(), CircuitBuilder::zero);
        }
    }

    CircuitBuilder& builder_;
    WireNumber value_;
    int most_value_;
    std::map<Weights, WireNumber> row_sums_;
};

Wire at_least(CircuitBuilder& builder, const WireNumber& number, int least) {
    Wire holds = CircuitBuilder::one;
    for (std::size_t bit = 0; bit < number.size(); ++bit) {
        holds = (least >> bit) % 2 == 1 ? builder.both(holds, number[bit])
                                        : builder.either(holds, number[bit]);
    }
    return (least >> number.size()) == 0 ? holds : CircuitBuilder::zero;
}

/// Whether `number - offset` lies in one of the intervals.
Wire within(CircuitBuilder& builder, const WireNumber& number, int offset,
            const std::vector<Interval>& intervals) {
    Wire holds = CircuitBuilder::zero;
    for (const auto& [low, high] : intervals) {
        holds =
            builder.either(holds, builder.but_not(at_least(builder, number, low + offset),
                                                  at_least(builder, number, high + offset + 1)));
    }
    return holds;
}

WireNumber value_wires(const RangeRule& rule, Wire alive, const StateGates& states) {
    if (rule.state_weights.empty()) {
        return {alive};
    }
    WireNumber value;
    for (int bit = 0; (std::ranges::max(rule.state_weights) >> bit) != 0; ++bit) {
        value.push_back(
            states.where([&](State state) { return (rule.weight_of(state) >> bit) % 2 == 1; }));
    }
    return value;
}

} // namespace

/// A situation is a 3x3 block. Each row's three cells are added once, and the sum serves three
/// rows of output; the cells themselves are only consulted where their positions matter.
Wire lives_wire(CircuitBuilder& builder, const BlockRule& rule, Wire alive,
                std::optional<bool> centre) {
    const auto where = [](auto holds) { return situations_where(block_count, holds); };
    std::vector<Signal> cells;
    for (int dy = -1; dy <= 1; ++dy) {
        for (int dx = -1; dx <= 1; ++dx) {
            cells.push_back({builder.above(builder.beside(alive, dx), 1 - dy),
                             where([&](Block block) { return (block & block_bit(dx, dy)) != 0; })});
        }
    }

    const AdderOutput row =
        full_adder(builder, builder.beside(alive, -1), alive, builder.beside(alive, 1));
    std::vector<Signal> sums{cells[4]};
    for (const int bit : {0, 1}) {
        const Wire term = bit == 0 ? row.sum : row.carry;
        const AdderOutput column =
            full_adder(builder, builder.above(term, 2), builder.above(term, 1), term);
        const auto rows_with_bit = [bit](Block block) {
            const auto in = [&](Block mask) { return (std::popcount(block & mask) >> bit) & 1; };
            return in(0b111'000'000) + in(0b000'111'000) + in(0b000'000'111);
        };
        sums.push_back({column.sum, where([&](Block b) { return rows_with_bit(b) % 2 == 1; })});
        sums.push_back({column.carry, where([&](Block b) { return rows_with_bit(b) >= 2; })});
    }

    const Specification function{
        where([&](Block block) { return rule.lives[block]; }),
        where([&](Block block) { return centre != ((block & centre_bit) == 0); })};
    if (rule.neighbourhood == Neighbourhood::moore && rule.totals()) {
        return synthesise(builder, function, {sums});
    }
    const Wire by_cells = synthesise(builder, function, {cells});
    const Wire by_sums = synthesise(builder, function, {sums, cells});
    return builder.cost(by_sums) < builder.cost(by_cells) ? by_sums : by_cells;
}

/// A situation is twice the neighbourhood's total, plus one if the centre is alive.
Wire lives_wire(CircuitBuilder& builder, const RangeRule& rule, Wire alive,
                const StateGates& states) {
    // Counting the centre in makes its row like the others.
    const int own =
        rule.weights.empty() && rule.weight(0, 0) == 0 && rule.weight(0, 1) != 0 ? 1 : 0;
    const WeightedTotal total{builder, rule, value_wires(rule, alive, states), own};
    const Wire centre_alive = builder.above(alive, rule.range);
    const unsigned situations = 2 * static_cast<unsigned>(total.most + 1);
    if (situations > Situations{}.size()) {
        return builder.either(
            builder.both(within(builder, total.wires, total.bias + own, rule.survival),
                         centre_alive),
            builder.but_not(within(builder, total.wires, total.bias, rule.birth), centre_alive));
    }
    const auto where = [&](auto holds) {
        return situations_where(situations, [&](unsigned situation) {
            return holds(static_cast<int>(situation / 2), static_cast<int>(situation % 2));
        });
    };
    // Intervals are cheapest when the highest bit is asked first.
    std::vector<std::vector<Signal>> tiers{
        {{centre_alive, where([](int, int centre) { return centre == 1; })}}};
    for (std::size_t bit = total.wires.size(); bit-- > 0;) {
        tiers.push_back(
            {{total.wires[bit], where([&](int sum, int) { return (sum >> bit) % 2 == 1; })}});
    }
    const auto lives = [&](int sum, int centre) {
        return rule.lives(centre == 1, sum - total.bias - own * centre);
    };
    const auto possible = [&](int sum, int centre) {
        return sum >= own * centre && sum - own * centre <= total.most - own;
    };
    return synthesise(builder, {where(lives), where(possible)}, tiers);
}

} // namespace tessera

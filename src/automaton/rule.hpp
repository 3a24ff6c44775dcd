#pragma once

#include "automaton/cells.hpp"

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace tessera {

using Generation = std::int64_t;
constexpr Generation max_generation = Generation{1} << 62U;

constexpr int max_states = 256;
constexpr int max_range = 500;

/// Which of the eight nearest cells count. Hexagonal leaves out north-east and south-west.
enum class Neighbourhood { moore, hexagonal, von_neumann };

/// A 3x3 block of live cells as nine bits in reading order, as in MAP strings: north-west is 256,
/// the centre is 16 and south-east is 1.
using Block = unsigned;
constexpr Block block_count = 512;
constexpr Block centre_bit = 16;

[[nodiscard]] constexpr Block block_bit(int dx, int dy) {
    return 1U << (4 - 3 * dy - dx);
}
[[nodiscard]] constexpr Block block_bit(Point offset) {
    return block_bit(static_cast<int>(offset.x), static_cast<int>(offset.y));
}

/// The bits of a block that are neighbours.
[[nodiscard]] Block neighbour_bits(Neighbourhood neighbourhood);

/// Bit n stands for "exactly n live neighbours".
using Counts = std::bitset<9>;

/// A rule's counts, if they are all that matters to it.
struct Totals {
    Counts birth;
    Counts survival;

    bool operator==(const Totals&) const = default;
};

/// Any rule over the nearest neighbours: Life-like, isotropic or MAP.
struct BlockRule {
    Neighbourhood neighbourhood = Neighbourhood::moore;
    /// Whether the centre of each block lives on. Cells outside the neighbourhood never matter.
    std::bitset<block_count> lives;

    [[nodiscard]] static BlockRule from_totals(const Totals& totals,
                                               Neighbourhood neighbourhood = Neighbourhood::moore);
    [[nodiscard]] static BlockRule life();
    /// Empty if the neighbours' positions matter.
    [[nodiscard]] std::optional<Totals> totals() const;

    bool operator==(const BlockRule&) const = default;
};

/// docs/rules.md draws each of these.
enum class RangeShape {
    moore,
    von_neumann,
    circular,
    euclidean,
    cross,
    saltire,
    star,
    hash,
    checkerboard,
    aligned_checkerboard,
    hexagonal,
    asterisk,
    tripod,
    gaussian,
    custom,
    weighted,
    /// The rest are on triangles. This one has any even range, and half as many rows each way.
    triangular,
    /// The twelve triangles that touch a cell, and parts of them. They reach two columns, and the
    /// three across its edges one.
    triangle_all,
    triangle_edges,
    triangle_vertices,
    triangle_inner,
    triangle_outer,
    triangle_biohazard,
    triangle_radiation,
};

/// The neighbour counts from `low` to `high`, both included.
struct Interval {
    int low = 0;
    int high = 0;

    bool operator==(const Interval&) const = default;
};

/// Larger than Life and HROT: a count over a wider area. Counts leave the centre out, except in
/// the Gaussian and weighted shapes. No cell lives on a negative count.
struct RangeRule {
    int range = 1;
    RangeShape shape = RangeShape::moore;
    /// Sorted, and neither overlapping nor touching.
    std::vector<Interval> birth;
    std::vector<Interval> survival;
    /// Only for the custom and weighted shapes: the weight of each cell in range, in reading order.
    std::vector<int> weights;
    /// What a cell in each state counts for. If this is empty, only state 1 counts.
    std::vector<int> state_weights;
    /// A custom or weighted shape is meant to be drawn with hexagons.
    bool on_hexagons = false;
    /// A custom or weighted shape is on triangles.
    bool on_triangles = false;

    /// If so, the weights are those of a cell that points down, and the others have them upside
    /// down.
    [[nodiscard]] bool triangular() const {
        return on_triangles || shape >= RangeShape::triangular;
    }
    /// How far the neighbourhood reaches left and right in the row `dy` from the centre, at most.
    [[nodiscard]] int half_width(int dy) const;
    /// How many times the cell at this offset is counted; 0 if it is no neighbour.
    [[nodiscard]] int weight(int dx, int dy) const;
    [[nodiscard]] int weight_of(State state) const;
    /// The highest count that a cell can have.
    [[nodiscard]] int neighbour_count() const;
    [[nodiscard]] bool lives(bool alive, int neighbours) const;

    bool operator==(const RangeRule&) const = default;
};

/// A rule in which nothing lives, over one of the shapes from `triangle_all` on.
[[nodiscard]] inline RangeRule nearest_triangles(RangeShape shape) {
    return {shape == RangeShape::triangle_edges ? 1 : 2, shape};
}

/// The plane is cut into blocks of 2x2 cells, and each block is replaced. The cuts move by one cell
/// right and down with each generation.
struct MargolusRule {
    /// A block is four bits: north-west is 1, north-east 2, south-west 4 and south-east 8.
    static constexpr std::uint8_t full = 15;
    /// An empty block stays empty, or else it fills and a full one empties.
    std::array<std::uint8_t, full + 1> becomes{};
    /// In the second of the rule's Phases, blocks start at odd columns and rows.
    bool shifted = false;

    /// The top-left cell of the block that holds `cell`.
    [[nodiscard]] Point corner_of(Point cell) const {
        const Coordinate shift = shifted ? 1 : 0;
        return {cell.x - floor_mod(cell.x + shift, 2), cell.y - floor_mod(cell.y + shift, 2)};
    }
    /// Of the cell at this offset from a block's corner.
    [[nodiscard]] static constexpr unsigned bit_at(Point offset) {
        return 1U << (offset.x + 2 * offset.y);
    }

    bool operator==(const MargolusRule&) const = default;
};

/// The states of a 3x3 block, in reading order.
using NineCells = std::array<State, 9>;
constexpr std::size_t centre_cell = 4;

[[nodiscard]] constexpr std::size_t cell_at(int dx, int dy) {
    return centre_cell + static_cast<std::size_t>(3 * dy + dx);
}

/// The families of extra states that Golly lays over a rule of two; see marking.hpp.
enum class Marking { none, history, super, investigator };

class RuleTable;
/// Whether two tables, which may be null, come from equal files.
[[nodiscard]] bool same_text(const RuleTable* one, const RuleTable* other);

/// A rule is a value; rule_text.hpp gives it one canonical string. The default is Conway's Life.
struct Rule {
    std::variant<BlockRule, RangeRule> transition = BlockRule::life();
    /// Above 2, a cell that does not survive ages through states 2, 3 ... before it is dead again.
    /// Only state 1 counts as a neighbour, and only state 0 can be born.
    int states = 2;
    /// With a marking, `transition` is the plain rule, and the extra states are marks.
    Marking marking = Marking::none;
    /// Null unless the rule comes from a rule file. With two states `transition` says the same as
    /// the table; with more, only its neighbourhood means anything.
    std::shared_ptr<const RuleTable> table;
    /// If this is not null, it steps the odd generations. The two rules differ only in which cells
    /// live, and neither has B0, marks or a table.
    std::shared_ptr<const Rule> alternate;
    /// If there is one, it steps the cells, which have two states, and `transition` means nothing.
    std::optional<MargolusRule> margolus;

    /// Whether cells live, die and age as `transition` and `states` say. Otherwise each state has a
    /// meaning of its own, and the next depends on the states of nine cells.
    [[nodiscard]] bool follows_transition() const;
    /// How far a cell can see, which is also the speed of light.
    [[nodiscard]] int range() const;
    /// How many bits a state needs.
    [[nodiscard]] int planes() const;
    /// Whether a cell is born with no neighbours (B0).
    [[nodiscard]] bool births_from_nothing() const;
    /// Whether a mirrored pattern evolves as the mirror image, left-right and up-down alike.
    [[nodiscard]] bool mirror_symmetric() const;

    /// The state after `state`, given whether the transition says that the cell lives.
    [[nodiscard]] State next_state(State state, bool lives) const;

    // These are defined only in the installed library.
    /// Whether its cells are drawn as hexagons.
    [[nodiscard]] bool hexagonal() const;
    /// The next state of a block's centre, under a rule that does not follow its transition.
    [[nodiscard]] State next_state(const NineCells& cells) const;
    /// The rule without B0 that steps the cells of `generation`.
    [[nodiscard]] Rule at_generation(Generation generation) const;

    bool operator==(const Rule& other) const {
        return transition == other.transition && states == other.states &&
               marking == other.marking && margolus == other.margolus &&
               same_text(table.get(), other.table.get()) &&
               (alternate && other.alternate ? *alternate == *other.alternate
                                             : alternate == other.alternate);
    }
};

/// Throws InputError if a cell is in a state that the rule lacks.
void require_states(const Cells& cells, const Rule& rule);

} // namespace tessera

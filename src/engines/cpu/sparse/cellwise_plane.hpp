#pragma once

#include "automaton/engine.hpp"
#include "engines/cpu/table_lookup.hpp"

#include <deque>
#include <map>

namespace tessera::cpu {

/// The infinite plane under a table or marks, of which only the cells next to a change are stepped.
/// A turmite or a signal on a wire then costs the same, however much lies around it.
class CellwisePlane {
public:
    /// The rule has one phase.
    explicit CellwisePlane(const Rule& rule);

    void load(const Cells& cells, Generation generation);
    void step(Generation count);

    [[nodiscard]] std::size_t bytes() const { return tiles_.size() * sizeof(Tile); }
    [[nodiscard]] Statistics statistics() const;
    [[nodiscard]] Cells read() const;

private:
    /// The cells at a tile's edges are copies of its neighbours'.
    static constexpr int side = 32;
    static constexpr int own_side = side - 2;

    struct Tile {
        Point place;
        std::array<State, std::size_t{side} * side> cells{};
        /// The cells that have just changed, and the rows that have any.
        std::array<std::uint32_t, side> changed{};
        std::uint32_t changed_rows = 0;
        int population = 0;
        /// In reading order, once they have been needed.
        std::array<Tile*, 9> around{};
    };
    struct Change {
        Tile* tile;
        std::uint8_t x;
        std::uint8_t y;
        State state;
    };

    /// Calls `visit(point, state)` for each non-zero cell, a tile after the other.
    template <class Visit>
    void for_each_cell(Visit visit) const;
    Tile& tile_at(Point place);
    void apply(const Change& change);
    void put(Tile& tile, int x, int y, State state);
    template <class Next>
    void find_changes(Tile& tile, Next next);

    TableLookup lookup_;
    std::deque<Tile> tiles_;
    std::map<Point, Tile*> index_;
    std::vector<Tile*> awake_;
    std::vector<Change> changes_;
};

} // namespace tessera::cpu

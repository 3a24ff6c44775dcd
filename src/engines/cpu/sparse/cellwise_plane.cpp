#include "engines/cpu/sparse/cellwise_plane.hpp"

#include "automaton/phases.hpp"

#include <bit>
#include <utility>

namespace tessera::cpu {

CellwisePlane::CellwisePlane(const Rule& rule) : lookup_{Phases{rule}.at(0)} {}

CellwisePlane::Tile& CellwisePlane::tile_at(Point place) {
    Tile*& tile = index_[place];
    return tile != nullptr ? *tile : *(tile = &tiles_.emplace_back(place));
}

void CellwisePlane::load(const Cells& cells, Generation /*generation*/) {
    awake_.clear();
    index_.clear();
    tiles_.clear();
    Tile* tile = nullptr;
    cells.for_each_cell([&](Point cell, State state) {
        const Point place{floor_div(cell.x, own_side), floor_div(cell.y, own_side)};
        tile = tile != nullptr && tile->place == place ? tile : &tile_at(place);
        const Point inside = cell - place * own_side + Point{1, 1};
        apply({tile, static_cast<std::uint8_t>(inside.x), static_cast<std::uint8_t>(inside.y),
               state});
    });
}

inline void CellwisePlane::put(Tile& tile, int x, int y, State state) {
    if (tile.changed_rows == 0) {
        awake_.push_back(&tile);
    }
    tile.changed_rows |= 1U << y;
    tile.changed[y] |= 1U << x;
    tile.cells[y * side + x] = state;
}

void CellwisePlane::apply(const Change& change) {
    const auto& [tile, x, y, state] = change;
    tile->population += (state != 0 ? 1 : 0) - (tile->cells[y * side + x] != 0 ? 1 : 0);
    put(*tile, x, y, state);
    const auto outwards = [](int at) { return (at == own_side ? 1 : 0) - (at == 1 ? 1 : 0); };
    const auto copy = [&](int dx, int dy) {
        Tile*& other = change.tile->around[cell_at(dx, dy)];
        other = other != nullptr ? other : &tile_at(change.tile->place + Point{dx, dy});
        put(*other, change.x - dx * own_side, change.y - dy * own_side, change.state);
    };
    if (outwards(x) != 0) {
        copy(outwards(x), 0);
    }
    if (outwards(y) != 0) {
        copy(0, outwards(y));
        if (outwards(x) != 0) {
            copy(outwards(x), outwards(y));
        }
    }
}

template <class Next>
void CellwisePlane::find_changes(Tile& tile, Next next) {
    const auto own_near = [](std::uint32_t bits) {
        return (bits | bits << 1U | bits >> 1U) & ((1U << own_side) - 1) << 1U;
    };
    // Which cells change is all but random, so nothing here branches on it.
    std::array<Change, std::size_t{own_side} * own_side> found; // NOLINT(*-member-init)
    std::size_t count = 0;
    for (std::uint32_t rows = own_near(tile.changed_rows); rows != 0; rows &= rows - 1) {
        const int y = std::countr_zero(rows);
        const State* const above = &tile.cells[static_cast<std::size_t>(y - 1) * side];
        for (std::uint32_t left =
                 own_near(tile.changed[y - 1] | tile.changed[y] | tile.changed[y + 1]);
             left != 0; left &= left - 1) {
            const int x = std::countr_zero(left);
            const State state = next(above + x - 1);
            found[count] = {&tile, static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y),
                            state};
            count += state != above[side + x] ? 1 : 0;
        }
    }
    changes_.insert(changes_.end(), found.data(), found.data() + count);
    tile.changed = {};
    tile.changed_rows = 0;
}

void CellwisePlane::step(Generation count) {
    lookup_.with_next<side>([&](auto next) {
        for (; count > 0 && !awake_.empty(); --count) {
            for (Tile* tile : awake_) {
                find_changes(*tile, next);
            }
            awake_.clear();
            for (const Change& change : changes_) {
                apply(change);
            }
            changes_.clear();
        }
    });
}

template <class Visit>
void CellwisePlane::for_each_cell(Visit visit) const {
    for (const Tile& tile : tiles_) {
        for (int y = 1; y <= own_side && tile.population > 0; ++y) {
            for (int x = 1; x <= own_side; ++x) {
                if (const State state = tile.cells[y * side + x]; state != 0) {
                    visit(tile.place * own_side + Point{x - 1, y - 1}, state);
                }
            }
        }
    }
}

Statistics CellwisePlane::statistics() const {
    std::size_t population = 0;
    Point low{max_coordinate, max_coordinate};
    Point high = -low;
    for_each_cell([&](Point cell, State /*state*/) {
        ++population;
        low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
        high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
    });
    return {population, Rect::from_edges(low.x, low.y, high.x + 1, high.y + 1)};
}

Cells CellwisePlane::read() const {
    Cells::Chunks chunks;
    auto latest = chunks.end();
    for_each_cell([&](Point cell, State state) {
        const Point corner{cell.x & -Cells::chunk_size, cell.y & -Cells::chunk_size};
        if (latest == chunks.end() || latest->first != corner) {
            latest = chunks.try_emplace(corner).first;
        }
        Cells::Chunk& chunk = latest->second;
        chunk.resize(std::max<std::size_t>(chunk.size(), std::bit_width(state)));
        for (unsigned bits = state; bits != 0; bits &= bits - 1) {
            chunk[std::countr_zero(bits)][cell.y - corner.y] |= std::uint64_t{1}
                                                                << (cell.x - corner.x);
        }
    });
    Cells cells;
    for (auto& [corner, chunk] : chunks) {
        cells.set_chunk(corner, std::move(chunk));
    }
    return cells;
}

} // namespace tessera::cpu

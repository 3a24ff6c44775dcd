#include "analysis/census/sparse_plane.hpp"

#include <bit>
#include <unordered_map>

namespace tessera {
namespace {

using sparse::halo;
using sparse::Tile;
using sparse::tile_side;

constexpr std::size_t top_lane = 1;
constexpr std::size_t bottom_lane = sparse::window_lanes - 2;

/// Three bits: whether any of the columns is in the left strip, anywhere, in the right strip.
unsigned strips_of(std::uint32_t columns) {
    constexpr std::uint32_t left = ((1U << halo) - 1) << halo;
    constexpr std::uint32_t right = left << (tile_side - halo);
    return static_cast<unsigned>((columns & left) != 0) |
           static_cast<unsigned>(columns != 0) << 1U |
           static_cast<unsigned>((columns & right) != 0) << 2U;
}

/// Copies the tile's first and last rows into the halos of the tiles above and below. If one of
/// those does not exist the rows are empty, so the tile that stands in for it stays so.
void share_rows(const Tile& tile) {
    auto& above = tile.neighbours[sparse::north]->cells.rows;
    auto& below = tile.neighbours[sparse::south]->cells.rows;
#pragma GCC unroll 4
    for (std::size_t first = 0; first < sparse::window_side; first += sparse::window_lanes) {
        above[first + bottom_lane + 1] = tile.cells.rows[first + top_lane];
        below[first] = tile.cells.rows[first + bottom_lane];
    }
}

void append_cells(const sparse::Window& window, Point place, CellList& list) {
    const Point corner = place * tile_side - Point{halo, halo};
    for (int y = halo; y < halo + tile_side; ++y) {
        for (std::uint32_t row = window.rows[sparse::slot_of_row(y)]; row != 0; row &= row - 1) {
            list.push_back(corner + Point{std::countr_zero(row), y});
        }
    }
}

} // namespace

bool is_two_state_nearest(const Rule& rule) {
    return rule.states == 2 && std::holds_alternative<BlockRule>(rule.transition);
}

SparsePlane::SparsePlane(const Rule& rule) : stepper_{rule} {
    load({});
}

void SparsePlane::load(const CellList& cells) {
    generation_ = 0;
    work_ = 0;
    fill(cells);
}

void SparsePlane::fill(const CellList& cells) {
    used_ = awake_count_ = uncounted_count_ = 0;
    population_ = 0;
    steps_ = 0;
    last_stride_ = 0;
    index_.assign(256, nullptr);

    Tile* tile = nullptr;
    for (const Point cell : cells) {
        const Point place{floor_div(cell.x, tile_side), floor_div(cell.y, tile_side)};
        if (tile == nullptr || tile->place != place) {
            tile = &tile_at(place);
        }
        const Point inside = cell - place * tile_side + Point{halo, halo};
        const std::size_t slot = sparse::slot_of_row(static_cast<int>(inside.y));
        tile->cells.rows[slot] |= 1U << inside.x;
        tile->changes[slot % sparse::window_lanes] |= 1U << inside.x;
    }
    wake_all();
    spread_changes();
    tidy_at_ = 2 * used_ + 2048;
}

Tile*& SparsePlane::entry_of(Point place) {
    const auto mixed = static_cast<std::uint64_t>(place.x) * 0x9E37'79B9'7F4A'7C15U +
                       static_cast<std::uint64_t>(place.y) * 0xC2B2'AE3D'27D4'EB4FU;
    for (std::size_t at = mixed >> 36U;; ++at) {
        Tile*& entry = index_[at & (index_.size() - 1)];
        if (entry == nullptr || entry->place == place) {
            return entry;
        }
    }
}

Tile& SparsePlane::tile_at(Point place) {
    if (Tile* known = entry_of(place)) {
        return *known;
    }
    if (used_ == tiles_.size()) {
        tiles_.push_back(std::make_unique<Tile>());
        for (std::vector<Tile*>* list : {&awake_, &waking_, &uncounted_}) {
            list->resize(tiles_.size() + 1);
        }
    }
    if (used_ * 4 >= index_.size()) {
        index_.assign(index_.size() * 2, nullptr);
        for (std::size_t at = 0; at < used_; ++at) {
            entry_of(tiles_[at]->place) = tiles_[at].get();
        }
    }
    Tile& tile = *tiles_[used_++];
    tile = {.place = place};
    entry_of(place) = &tile;
    for (unsigned direction = 0; direction < 8; ++direction) {
        Tile* neighbour = entry_of(place + sparse::direction_offsets[direction]);
        tile.missing |= static_cast<unsigned>(neighbour == nullptr) << direction;
        neighbour = neighbour == nullptr ? &outside_ : neighbour;
        tile.neighbours[direction] = neighbour;
        neighbour->neighbours[7 - direction] = &tile;
        neighbour->missing &= ~(1U << (7 - direction));
    }
    return tile;
}

void SparsePlane::add_neighbours(Tile& tile, unsigned directions) {
    for (; directions != 0; directions &= directions - 1) {
        tile_at(tile.place + sparse::direction_offsets[std::countr_zero(directions)]);
    }
}

void SparsePlane::wake_all() {
    for (awake_count_ = 0; awake_count_ < used_; ++awake_count_) {
        awake_[awake_count_] = tiles_[awake_count_].get();
    }
}

/// Wakes each tile that has a changed cell in its window. Which do is all but random, so nothing
/// here branches on it.
void SparsePlane::spread_changes() {
    const std::uint32_t step = ++steps_;
    std::size_t count = 0;
    for (std::size_t at = 0; at < awake_count_; ++at) {
        Tile& tile = *awake_[at];
        const auto& changes = tile.changes;
        const unsigned middle =
            strips_of(changes[1] | changes[2] | changes[3] | changes[4] | changes[5] | changes[6]);
        const unsigned directions = strips_of(changes[top_lane]) | (middle & 1U) << sparse::west |
                                    (middle >> 2U) << sparse::east |
                                    strips_of(changes[bottom_lane]) << sparse::south_west;
        if ((directions & tile.missing) != 0) {
            add_neighbours(tile, directions & tile.missing);
        }
        share_rows(tile);

        Tile** const waking = waking_.data();
        const auto wake_if = [&](unsigned wanted, Tile* woken) {
            waking[count] = woken;
            count += wanted & static_cast<unsigned>(woken->woken_for != step);
            woken->woken_for = std::max(woken->woken_for, step * wanted);
        };
        wake_if(middle >> 1U & 1U, &tile);
#pragma GCC unroll 8
        for (unsigned direction = 0; direction < 8; ++direction) {
            wake_if(directions >> direction & 1U, tile.neighbours[direction]);
        }
        uncounted_[uncounted_count_] = &tile;
        uncounted_count_ += static_cast<std::size_t>(!tile.uncounted);
        tile.uncounted = true;
    }
    awake_.swap(waking_);
    awake_count_ = count;
}

void SparsePlane::advance(int generations) {
    if (used_ >= tidy_at_ || steps_ == std::numeric_limits<std::uint32_t>::max()) {
        fill(cells());
    }
    // A tile sleeps because the last step left its window alone. That says nothing of another step.
    const bool same_step = generations == last_stride_ && !(alternates() && generations % 2 != 0);
    if (!same_step) {
        wake_all();
    }
    last_stride_ = generations;
    stepper_.step({awake_.data(), awake_count_}, generation_, generations);
    work_ += static_cast<std::int64_t>(awake_count_);
    generation_ += generations;
    spread_changes();
}

void SparsePlane::step(Generation count) {
    for (; count > 0; count -= stride) {
        advance(static_cast<int>(std::min<Generation>(count, stride)));
    }
}

CellList SparsePlane::sweep(Generation count) {
    const CellList start = cells();
    // Tidying would give tiles new places.
    tidy_at_ = std::numeric_limits<std::size_t>::max();
    std::unordered_map<const Tile*, sparse::Window> visited;
    for (; count > 0; --count) {
        advance(1);
        for (const Tile* tile : std::span{awake_}.first(awake_count_)) {
            auto& rows = visited[tile].rows;
            std::ranges::transform(rows, tile->cells.rows, rows.begin(), std::bit_or{});
        }
    }
    tidy_at_ = 2 * used_ + 2048;
    CellList swept;
    for (const auto& [tile, window] : visited) {
        append_cells(window, tile->place, swept);
    }
    std::ranges::sort(swept);
    return united(start, swept);
}

std::int64_t SparsePlane::population() {
    for (Tile* tile : std::span{uncounted_}.first(uncounted_count_)) {
        const int count = kernels_.population(*tile);
        population_ += count - tile->population;
        tile->population = count;
        tile->uncounted = false;
    }
    uncounted_count_ = 0;
    return population_;
}

CellList SparsePlane::cells() const {
    CellList list;
    list.reserve(static_cast<std::size_t>(population_));
    for (const auto& tile : std::span{tiles_}.first(used_)) {
        if (tile->uncounted || tile->population > 0) {
            append_cells(tile->cells, tile->place, list);
        }
    }
    std::ranges::sort(list);
    return list;
}

} // namespace tessera

#include "engines/cpu/sparse/sparse_plane.hpp"

#include "automaton/bit_rows.hpp"
#include "automaton/family.hpp"
#include "automaton/parity.hpp"
#include "automaton/phases.hpp"

#include <bit>
#include <cstring>
#include <limits>
#include <utility>

namespace tessera {
namespace {

using sparse::halo;
using sparse::Tile;
using sparse::tile_side;

/// Copies the tile's first and last rows into the halos of the tiles above and below. If one of
/// those does not exist the rows are empty, so the tile that stands in for it stays so.
void share_rows(const Tile& tile) {
    const std::uint32_t* rows = tile.cells.rows.data();
    std::memcpy(&tile.neighbours[sparse::north]->cells.rows[halo + tile_side], rows + halo,
                halo * sizeof *rows);
    std::memcpy(tile.neighbours[sparse::south]->cells.rows.data(), rows + tile_side,
                halo * sizeof *rows);
}

std::size_t whole_batches(std::size_t flags) {
    return (flags + sparse::flag_batch - 1) / sparse::flag_batch * sparse::flag_batch;
}

auto appending_to(CellList& list) {
    return [&list](Point cell, State state) { list.push_back({cell, state}); };
}

} // namespace

bool is_two_state_nearest(const Rule& rule) {
    return rule.states == 2 && family_as<BlockRule>(Phases{rule}.at(0)) != nullptr;
}

bool suits_sparse_plane(const Rule& rule) {
    const auto* wide = family_as<RangeRule>(rule);
    return rule.follows_transition() && !has_parity(rule) &&
           (wide == nullptr || (wide->range <= tile_side && wide->state_weights.empty()));
}

SparsePlane::SparsePlane(const Rule& rule)
    : phase_count_{Phases{rule}.size()},
      planes_{rule.states > 2 ? static_cast<std::size_t>(rule.planes()) : 0},
      pass_{rule.range() > 1 ? 1 : stride}, reach_{pass_ * rule.range()} {
    if (rule.states > 2 || rule.range() > 1) {
        general_.emplace(rule);
    } else {
        for (const Rule& phase : Phases{rule}) {
            phases_.emplace_back(phase);
        }
    }
    add_room();
    load(CellList{});
}

void SparsePlane::add_room() {
    tiles_.emplace_back(std::make_unique<Tile>())->planes.resize(planes_);
    awake_.resize(tiles_.size());
    counting_.resize(tiles_.size());
    woken_.resize(whole_batches(tiles_.size()));
    uncounted_.resize(woken_.size());
}

void SparsePlane::load(const CellList& cells) {
    generation_ = 0;
    work_ = 0;
    fill(cells);
}

void SparsePlane::load(const Cells& cells, Generation generation) {
    CellList list;
    cells.for_each_cell(appending_to(list));
    load(list);
    generation_ = generation;
}

void SparsePlane::fill(const CellList& cells) {
    std::fill_n(uncounted_.begin(), used_, 0);
    used_ = 1;
    population_ = 0;

    last_stride_ = 0;
    index_.assign(256, nullptr);

    Tile* tile = nullptr;
    for (const auto& [cell, state] : cells) {
        const Point place{floor_div(cell.x, tile_side), floor_div(cell.y, tile_side)};
        if (tile == nullptr || tile->place != place) {
            tile = &tile_at(place);
        }
        const Point inside = cell - place * tile_side + Point{halo, halo};
        const std::uint32_t column = 1U << inside.x;
        const auto y = static_cast<int>(inside.y);
        tile->cells.rows[y] |= column;
        for (std::size_t plane = 0; plane < planes_; ++plane) {
            tile->planes[plane].rows[y] |= (state >> plane) % 2 == 1 ? column : 0;
        }
        tile->changes.add(column, y, reach_);
    }
    wake_all();
    spread_changes();
    tidy_at_ = used_ + used_ / 2 + 1024;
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
        add_room();
    }
    if (used_ * 4 >= index_.size()) {
        index_.assign(index_.size() * 2, nullptr);
        for (std::size_t at = 1; at < used_; ++at) {
            entry_of(tiles_[at]->place) = tiles_[at].get();
        }
    }
    Tile& tile = *tiles_[used_];
    std::ranges::fill(tile.planes, cpu::Square{});
    tile = {.planes = std::move(tile.planes),
            .place = place,
            .number = static_cast<std::uint32_t>(used_++)};
    entry_of(place) = &tile;
    for (unsigned direction = 0; direction < 8; ++direction) {
        Tile* neighbour = entry_of(place + sparse::direction_offsets[direction]);
        neighbour = neighbour == nullptr ? tiles_.front().get() : neighbour;
        tile.neighbours[direction] = neighbour;
        neighbour->neighbours[7 - direction] = &tile;
    }
    return tile;
}

/// Makes and wakes the missing neighbours that its changes reach.
void SparsePlane::add_neighbours(Tile& tile) {
    const std::array<bool, 8> seen = tile.changes.seen_from(reach_);
    for (std::size_t direction = 0; direction < seen.size(); ++direction) {
        if (seen[direction] && tile.neighbours[direction]->number == 0) {
            const Tile& added = tile_at(tile.place + sparse::direction_offsets[direction]);
            woken_[added.number] = 1;
        }
    }
    woken_.front() = 0;
}

std::size_t SparsePlane::take_flagged(std::vector<std::uint8_t>& flags, std::vector<Tile*>& list) {
    return kernels_.take_flagged({flags.data(), whole_batches(used_)}, tiles_.data(), list.data());
}

void SparsePlane::wake_all() {
    std::fill_n(woken_.begin() + 1, used_ - 1, 1);
    awake_count_ = take_flagged(woken_, awake_);
}

/// Wakes each tile that has a changed cell in its window. Which do is all but random, so nothing
/// here branches on it.
void SparsePlane::spread_changes() {
    const int reach = reach_;
    for (std::size_t at = 0; at < awake_count_; ++at) {
        Tile& tile = *awake_[at];
        std::uint8_t* const woken = woken_.data();
        const sparse::Changes changes = tile.changes;
        const std::array<bool, 8> seen = changes.seen_from(reach);
        uncounted_[tile.number] = 1;
        woken[tile.number] |= static_cast<std::uint8_t>(changes.anywhere != 0);
#pragma GCC unroll 8
        for (std::size_t direction = 0; direction < seen.size(); ++direction) {
            woken[tile.neighbours[direction]->number] |= static_cast<std::uint8_t>(seen[direction]);
        }
        if (woken[0] != 0) {
            add_neighbours(tile);
        }
        if (!general_) {
            share_rows(tile);
        }
    }
    awake_count_ = take_flagged(woken_, awake_);
}

void SparsePlane::advance(int generations) {
    if (used_ >= tidy_at_) {
        CellList unsorted;
        for_each_cell(appending_to(unsorted));
        fill(unsorted);
    }
    // A tile sleeps because the last step left its window alone. That says nothing of another step.
    const bool same_step = generations == last_stride_ && (!alternates() || generations % 2 == 0);
    if (!same_step) {
        wake_all();
    }
    last_stride_ = generations;
    const std::size_t phase = static_cast<std::size_t>(generation_) % phase_count_;
    if (general_) {
        general_->step(awake(), phase, generations, reach_);
    } else {
        stepped_.resize(std::max(stepped_.size(), awake_count_));
        kernels_.gather(awake(), stepped_.data());
        near_kernels_.step_squares(phases_, phase, {stepped_.data(), awake_count_}, generations);
        kernels_.write_back(stepped_.data(), awake());
    }
    work_ += static_cast<std::int64_t>(awake_count_);
    generation_ += generations;
    spread_changes();
}

void SparsePlane::step(Generation count) {
    for (; count > 0; count -= pass_) {
        advance(static_cast<int>(std::min<Generation>(count, pass_)));
    }
}

std::optional<CellList> SparsePlane::sweep(Generation count, const Interrupt& interrupt) {
    const CellList start = cells();
    // Tidying would give tiles new numbers.
    const std::size_t tidy_at = std::exchange(tidy_at_, std::numeric_limits<std::size_t>::max());
    std::vector<cpu::Square> visited;
    for (; count > 0 && !interrupt(); --count) {
        advance(1);
        visited.resize(used_);
        for (const Tile* tile : awake()) {
            auto& rows = visited[tile->number].rows;
            std::ranges::transform(rows, tile->cells.rows, rows.begin(), std::bit_or{});
        }
    }
    tidy_at_ = tidy_at;
    if (count > 0) {
        return std::nullopt;
    }
    CellList swept;
    for (std::size_t number = 1; number < visited.size(); ++number) {
        sparse::for_each_own_cell(visited[number], *tiles_[number], appending_to(swept));
    }
    std::ranges::sort(swept, {}, &ListedCell::at);
    CellList all;
    std::ranges::set_union(start, swept, std::back_inserter(all), {}, &ListedCell::at,
                           &ListedCell::at);
    return all;
}

std::int64_t SparsePlane::population() {
    for (Tile* tile : std::span{counting_}.first(take_flagged(uncounted_, counting_))) {
        const int count = kernels_.population(*tile);
        population_ += count - tile->population;
        tile->population = count;
    }
    return population_;
}

Statistics SparsePlane::statistics() {
    const auto count = static_cast<Population>(population());
    Rect box;
    for_each_tile([&](const Tile& tile) {
        if (const Rect own = tile.area(); !box.contains(own)) {
            box = box.united(bounds_of_rows(std::span{tile.cells.rows}.subspan<halo, tile_side>())
                                 .translated(own.origin() - Point{halo, 0}));
        }
    });
    return {count, box};
}

Cells SparsePlane::read() const {
    constexpr Coordinate side = Cells::chunk_size;
    Cells::Chunks chunks;
    for_each_tile([&](const Tile& tile) {
        const std::span planes = planes_ > 0 ? std::span{tile.planes} : std::span{&tile.cells, 1};
        for_each_point(tile.area().in_blocks(side, side), [&](Point place) {
            Cells::Chunk& chunk = chunks.try_emplace(place * side, planes.size()).first->second;
            const Point at = tile.area().origin() - place * side;
            for (std::size_t plane = 0; plane < planes.size(); ++plane) {
                for (Coordinate y = std::max<Coordinate>(at.y, 0);
                     y < std::min(at.y + tile_side, side); ++y) {
                    const std::uint64_t row = planes[plane].rows[y - at.y + halo] >> halo;
                    chunk[plane][y] |= at.x >= 0 ? row << at.x : row >> -at.x;
                }
            }
        });
    });
    Cells cells;
    for (auto& [corner, chunk] : chunks) {
        cells.set_chunk(corner, std::move(chunk));
    }
    return cells;
}

CellList SparsePlane::cells() const {
    CellList list;
    list.reserve(static_cast<std::size_t>(population_));
    for_each_cell(appending_to(list));
    std::ranges::sort(list, {}, &ListedCell::at);
    return list;
}

} // namespace tessera

#include "automaton/cells.hpp"

#include "automaton/bit_rows.hpp"
#include "automaton/tree/cell_tree.hpp"
#include "automaton/tree/operations.hpp"

#include <bit>
#include <utility>

namespace tessera {
namespace {

constexpr Coordinate chunk_size = Cells::chunk_size;
constexpr std::size_t chunk_rows = chunk_size;

Point chunk_corner(Point point) {
    return {point.x & -chunk_size, point.y & -chunk_size};
}

void trim(Cells::Chunk& chunk) {
    while (!chunk.empty() && chunk.back() == Cells::Plane{}) {
        chunk.pop_back();
    }
}

State state_in(const Cells::Chunk& chunk, int column, std::size_t row) {
    std::uint64_t state = 0;
    for (std::size_t plane = 0; plane < chunk.size(); ++plane) {
        state |= ((chunk[plane][row] >> column) & 1U) << plane;
    }
    return static_cast<State>(state);
}

std::uint64_t occupied_row(const Cells::Chunk& chunk, std::size_t row) {
    std::uint64_t occupied = 0;
    for (const Cells::Plane& plane : chunk) {
        occupied |= plane[row];
    }
    return occupied;
}

/// Unless a build asks for the instruction, std::popcount is a call for each word. This becomes
/// vector code on any processor.
std::int64_t count_of(const Cells::Plane& plane) {
    constexpr std::uint64_t ones = ~std::uint64_t{0};
    std::uint64_t by_quarter = 0;
    for (std::uint64_t word : plane) {
        word -= word >> 1U & ones / 3;
        word = (word & ones / 5) + (word >> 2U & ones / 5);
        word = (word + (word >> 4U)) & ones / 17;
        by_quarter += (word + (word >> 8U)) & ones / 257;
    }
    return static_cast<std::int64_t>(by_quarter * (ones / 0xFFFF) >> 48U);
}

void clear_where(Cells::Chunk& chunk, const Cells::Plane& mask) {
    for (Cells::Plane& plane : chunk) {
        for (std::size_t row = 0; row < chunk_rows; ++row) {
            plane[row] &= ~mask[row];
        }
    }
}

/// Adds `source` to `target`, moved by less than a square's size.
void merge_moved(Cells::Chunk& target, const Cells::Chunk& source, Point move) {
    target.resize(std::max(target.size(), source.size()));
    for (std::size_t plane = 0; plane < source.size(); ++plane) {
        for (Coordinate row = std::max<Coordinate>(0, move.y);
             row < std::min(chunk_size, chunk_size + move.y); ++row) {
            const std::uint64_t word = source[plane][static_cast<std::size_t>(row - move.y)];
            target[plane][static_cast<std::size_t>(row)] |=
                move.x >= 0 ? word << move.x : word >> -move.x;
        }
    }
}

/// Visits the runs in one row of one square.
template <class Visit>
void visit_row(Point corner, const Cells::Chunk& chunk, std::size_t row, Visit visit) {
    for (std::uint64_t left = occupied_row(chunk, row); left != 0;) {
        const int column = std::countr_zero(left);
        const State state = state_in(chunk, column, row);
        std::uint64_t same = left;
        for (std::size_t plane = 0; plane < chunk.size(); ++plane) {
            same &= ((state >> plane) & 1) != 0 ? chunk[plane][row] : ~chunk[plane][row];
        }
        const int length = std::countr_one(same >> column);
        visit(Run{corner + Point{column, static_cast<Coordinate>(row)}, length, state});
        left &= ~column_mask(column, column + length);
    }
}

/// The cells that `change(store, tree)` makes of a tree of these.
template <class Change>
Cells changed_as_tree(const Cells& cells, int planes, Change change) {
    tree::NodeStore store{std::max(planes, tree::planes_of(cells))};
    return tree::cells_of(store, change(store, tree::tree_of(cells, store)));
}

/// The same for a change that takes two trees.
Cells merged_as_trees(const Cells& cells, const Cells& other,
                      tree::Tree (*merge)(tree::NodeStore&, tree::Tree, tree::Tree)) {
    return changed_as_tree(cells, tree::planes_of(other),
                           [&](tree::NodeStore& store, tree::Tree own) {
                               return merge(store, own, tree::tree_of(other, store));
                           });
}

} // namespace

Cells::Cells(std::shared_ptr<const CellTree> tree)
    : tree_{tree->root().root != 0 ? std::move(tree) : nullptr} {}

const Cells::Chunks& Cells::chunks() const {
    return tree_ ? tree_->chunks() : chunks_;
}

double Cells::chunk_count() const {
    return tree_ ? tree_->summary().chunks : static_cast<double>(chunks_.size());
}

Cells Cells::expanded() const {
    return tree_ ? tree_->expanded() : *this;
}

bool Cells::operator==(const Cells& other) const {
    if (!tree_ && !other.tree_) {
        return chunks_ == other.chunks_;
    }
    tree::NodeStore store{std::max(tree::planes_of(*this), tree::planes_of(other))};
    return tree::tree_of(*this, store) == tree::tree_of(other, store);
}

Cells Cells::mirrored(Mirror mirror) const {
    return changed_as_tree(*this, 1, [&](tree::NodeStore& store, tree::Tree own) {
        return tree::mirrored(store, own, mirror);
    });
}

Cells Cells::below_state(int limit) const {
    if (highest_state() < limit) {
        return *this;
    }
    const tree::LeafChange drop = [limit](tree::Leaf leaf) {
        for_each_point({0, 0, tree::leaf_side, tree::leaf_side}, [&](Point cell) {
            if (tree::state_at(leaf, cell) >= limit) {
                for (tree::LeafPlane& plane : leaf) {
                    plane[static_cast<std::size_t>(cell.y)] &= ~(1U << cell.x);
                }
            }
        });
        return leaf;
    };
    return changed_as_tree(*this, 1, [&](tree::NodeStore& store, tree::Tree own) {
        return tree::copied(store, own, store, drop);
    });
}

Cells::Plane occupancy(const Cells::Chunk& chunk) {
    Cells::Plane occupied{};
    for (const Cells::Plane& plane : chunk) {
        std::ranges::transform(occupied, plane, occupied.begin(), std::bit_or{});
    }
    return occupied;
}

State Cells::at(Point point) const {
    if (tree_) {
        return tree_->at(point);
    }
    const auto found = chunks_.find(chunk_corner(point));
    if (found == chunks_.end()) {
        return 0;
    }
    const Point inside = point - found->first;
    return state_in(found->second, static_cast<int>(inside.x), static_cast<std::size_t>(inside.y));
}

void Cells::set(const Run& run) {
    if (tree_) {
        *this = expanded();
    }
    const Coordinate end = run.start.x + run.length;
    for (Point corner = chunk_corner(run.start); corner.x < end; corner.x += chunk_size) {
        const std::uint64_t mask = column_mask(run.start.x - corner.x, end - corner.x);
        const auto row = static_cast<std::size_t>(run.start.y - corner.y);
        Chunk& chunk = chunks_[corner];
        chunk.resize(std::max<std::size_t>(chunk.size(), std::bit_width(run.state)));
        for (std::size_t plane = 0; plane < chunk.size(); ++plane) {
            std::uint64_t& word = chunk[plane][row];
            word = ((run.state >> plane) & 1) != 0 ? word | mask : word & ~mask;
        }
        if (chunk.empty() || chunk.back()[row] == 0) {
            set_chunk(corner, std::move(chunk));
        }
    }
}

void Cells::set_chunk(Point corner, Chunk chunk) {
    if (tree_) {
        *this = expanded();
    }
    trim(chunk);
    if (chunk.empty()) {
        chunks_.erase(corner);
    } else {
        chunks_.insert_or_assign(chunks_.end(), corner, std::move(chunk));
    }
}

void Cells::overlay(const Cells& other) {
    if (&other == this) {
        return;
    }
    if (tree_ || other.tree_) {
        *this = merged_as_trees(*this, other, tree::overlaid);
        return;
    }
    for (const auto& [corner, source] : other.chunks_) {
        Chunk merged = std::move(chunks_[corner]);
        clear_where(merged, occupancy(source));
        merge_moved(merged, source, {});
        set_chunk(corner, std::move(merged));
    }
}

void Cells::erase(const Cells& other) {
    if (&other == this) {
        *this = {};
        return;
    }
    if (tree_ || other.tree_) {
        *this = merged_as_trees(*this, other, tree::without);
        return;
    }
    for (const auto& [corner, source] : other.chunks_) {
        if (const auto found = chunks_.find(corner); found != chunks_.end()) {
            clear_where(found->second, occupancy(source));
            set_chunk(corner, std::move(found->second));
        }
    }
}

std::int64_t Cells::population() const {
    if (tree_) {
        return saturated(tree_->summary().population);
    }
    std::int64_t count = 0;
    for (const auto& [corner, chunk] : chunks_) {
        count += chunk.size() == 1 ? count_of(chunk.front()) : count_of(occupancy(chunk));
    }
    return count;
}

Rect Cells::bounds() const {
    if (tree_) {
        return tree_->summary().bounds;
    }
    Rect box;
    for (const auto& [corner, chunk] : chunks_) {
        if (box.contains(Rect{corner.x, corner.y, chunk_size, chunk_size})) {
            continue;
        }
        box = box.united(bounds_of_rows(occupancy(chunk)).translated(corner));
    }
    return box;
}

State Cells::highest_state() const {
    if (tree_) {
        return tree_->summary().highest_state;
    }
    State highest = 0;
    for (const auto& [corner, chunk] : chunks_) {
        const int ceiling = (1 << chunk.size()) - 1;
        for (std::size_t row = 0; row < chunk_rows && highest < ceiling; ++row) {
            visit_row(corner, chunk, row,
                      [&](const Run& run) { highest = std::max(highest, run.state); });
        }
    }
    return highest;
}

std::size_t Cells::bytes() const {
    if (tree_) {
        return tree_->store().bytes();
    }
    constexpr std::size_t bookkeeping = 96;
    std::size_t total = 0;
    for (const auto& [corner, chunk] : chunks_) {
        total += bookkeeping + chunk.size() * sizeof(Plane);
    }
    return total;
}

Cells Cells::translated(Point offset) const {
    if (tree_) {
        if (!everywhere.contains(bounds().translated(offset))) {
            throw InputError{"the cells would be past the coordinate limit of {}", max_coordinate};
        }
        return changed_as_tree(*this, 1, [&](tree::NodeStore& store, tree::Tree own) {
            return tree::translated(store, own, offset);
        });
    }
    Chunks pieces;
    for (const auto& [corner, chunk] : chunks_) {
        const Rect landing = Rect{corner.x, corner.y, chunk_size, chunk_size}.translated(offset);
        for_each_point(landing.in_blocks(chunk_size, chunk_size), [&, &source = chunk](Point at) {
            merge_moved(pieces[at * chunk_size], source, landing.origin() - at * chunk_size);
        });
    }
    Cells moved;
    for (auto& [corner, chunk] : pieces) {
        moved.set_chunk(corner, std::move(chunk));
    }
    return moved;
}

Cells Cells::cropped(const Rect& region) const {
    if (tree_) {
        return region.contains(bounds())
                   ? *this
                   : changed_as_tree(*this, 1, [&](tree::NodeStore& store, tree::Tree own) {
                         return tree::inside(store, own, region);
                     });
    }
    Cells kept;
    for (auto next = chunks_.lower_bound(chunk_corner(region.origin()));
         next != chunks_.end() && next->first.y < region.bottom(); ++next) {
        const Rect inside =
            region.translated(-next->first).intersected({0, 0, chunk_size, chunk_size});
        if (inside.empty()) {
            continue;
        }
        Plane outside{};
        outside.fill(~std::uint64_t{0});
        std::fill_n(outside.begin() + inside.y, inside.height,
                    ~column_mask(inside.x, inside.right()));
        Chunk chunk = next->second;
        clear_where(chunk, outside);
        kept.set_chunk(next->first, std::move(chunk));
    }
    return kept;
}

void Cells::for_each_run(const std::function<void(const Run&)>& visit) const {
    if (tree_) {
        expanded().for_each_run(visit);
        return;
    }
    Run pending;
    const auto extend = [&](const Run& run) {
        if (run.state == pending.state && run.start == pending.start + Point{pending.length, 0}) {
            pending.length += run.length;
        } else if (const Run finished = std::exchange(pending, run); finished.length > 0) {
            visit(finished);
        }
    };
    for (auto band = chunks_.begin(); band != chunks_.end();) {
        const auto band_end = std::find_if(
            band, chunks_.end(), [&](const auto& entry) { return entry.first.y != band->first.y; });
        for (std::size_t row = 0; row < chunk_rows; ++row) {
            for (auto entry = band; entry != band_end; ++entry) {
                visit_row(entry->first, entry->second, row, extend);
            }
        }
        band = band_end;
    }
    if (pending.length > 0) {
        visit(pending);
    }
}

} // namespace tessera

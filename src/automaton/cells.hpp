#pragma once

#include "automaton/geometry.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <vector>

namespace tessera {

/// 0 is dead and 1 is alive. Higher states are the dying cells of Generations rules.
using State = std::uint8_t;

/// A count of cells. There can be 2^122.
__extension__ using Population = unsigned __int128;

/// The count, or the largest 64-bit number if it is more.
[[nodiscard]] constexpr std::int64_t saturated(Population count) {
    constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
    return count < largest ? static_cast<std::int64_t>(count) : largest;
}

class CellTree;

/// Cells of one state, side by side from `start` rightwards.
struct Run {
    Point start;
    Coordinate length = 0;
    State state = 0;
};

/// The bits of a 64-cell word that stand for columns [first, end), clipped to the word.
[[nodiscard]] constexpr std::uint64_t column_mask(Coordinate first, Coordinate end) {
    const auto below = [](Coordinate column) {
        return column >= 64 ? ~std::uint64_t{0}
                            : (std::uint64_t{1} << std::max<Coordinate>(column, 0)) - 1;
    };
    return below(end) & ~below(first);
}

/// A finite set of non-zero cells on the infinite plane: what crosses the boundary of an engine.
///
/// It is held in one of two ways, which differ only in cost. Sparse, bit-packed chunks suit a few
/// far-flung gliders or a large soup. A quadtree, which copies share, suits a huge, regular
/// pattern. What goes cell by cell or chunk by chunk expands a tree, and throws InputError if that
/// would take more than `max_chunk_bytes`.
class Cells {
public:
    static constexpr Coordinate chunk_size = 64;
    /// One bit of the states of a 64x64 square. Bit x of word y is the cell (x, y).
    using Plane = std::array<std::uint64_t, chunk_size>;
    /// The planes of a square, lowest bit first. Its last plane is never all zero.
    using Chunk = std::vector<Plane>;
    /// Keyed by the top-left cell, a multiple of 64. Empty squares are absent.
    using Chunks = std::map<Point, Chunk>;

    /// A full two-state grid of the largest size takes 512 MiB.
    static constexpr std::size_t max_chunk_bytes = std::size_t{768} << 20U;

    Cells() = default;
    explicit Cells(std::shared_ptr<const CellTree> tree);

    [[nodiscard]] State at(Point point) const;
    void set(Point point, State state) { set(Run{point, 1, state}); }
    void set(const Run& run);

    /// Copies the non-zero cells of `other` over these.
    void overlay(const Cells& other);
    /// Kills each cell that is non-zero in `other`.
    void erase(const Cells& other);

    [[nodiscard]] bool empty() const { return !tree_ && chunks_.empty(); }
    /// As far as 64 bits go.
    [[nodiscard]] std::int64_t population() const;
    /// Only in the installed library.
    [[nodiscard]] Population exact_population() const;
    /// The tightest rectangle around the cells; empty if there are none.
    [[nodiscard]] Rect bounds() const;
    [[nodiscard]] State highest_state() const;
    /// Roughly how much memory this holds.
    [[nodiscard]] std::size_t bytes() const;

    [[nodiscard]] Cells translated(Point offset) const;
    [[nodiscard]] Cells cropped(const Rect& region) const;
    [[nodiscard]] Cells mirrored(Mirror mirror) const;
    /// Without the cells in state `limit` or higher.
    [[nodiscard]] Cells below_state(int limit) const;

    /// Visits the longest runs of non-zero cells, in reading order.
    void for_each_run(const std::function<void(const Run&)>& visit) const;

    /// Calls `visit(point, state)` for each non-zero cell, in reading order.
    template <class Visit>
    void for_each_cell(Visit visit) const {
        for_each_run([&](const Run& run) {
            for (Coordinate step = 0; step < run.length; ++step) {
                visit(run.start + Point{step, 0}, run.state);
            }
        });
    }

    /// Bulk access, for engines and fast readers.
    [[nodiscard]] const Chunks& chunks() const;
    /// How many there are, without expanding a tree.
    [[nodiscard]] double chunk_count() const;
    /// Null if the cells are held as chunks.
    [[nodiscard]] const CellTree* tree() const { return tree_.get(); }
    /// The same cells as chunks. Unlike chunks(), this leaves no expansion behind in a tree.
    [[nodiscard]] Cells expanded() const;
    /// Replaces a square. `corner` is a multiple of 64; empty planes are trimmed here.
    void set_chunk(Point corner, Chunk chunk);

    bool operator==(const Cells& other) const;

private:
    /// One of the two is empty.
    Chunks chunks_;
    std::shared_ptr<const CellTree> tree_;
};

/// Which cells of a square are non-zero.
[[nodiscard]] Cells::Plane occupancy(const Cells::Chunk& chunk);

} // namespace tessera

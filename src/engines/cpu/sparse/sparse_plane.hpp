#pragma once

#include "automaton/engine.hpp"
#include "engines/cpu/sparse/general_stepper.hpp"
#include "engines/cpu/sparse/tile_kernels.hpp"
#include "support/progress.hpp"

#include <memory>
#include <optional>

namespace tessera {

struct ListedCell {
    Point at;
    State state = 1;

    auto operator<=>(const ListedCell&) const = default;
};

/// Non-zero cells in reading order. For objects of a few cells it is far cheaper than Cells.
using CellList = std::vector<ListedCell>;

/// Whether a rule has two states and looks only at the nearest cells. SparsePlane is fastest then.
[[nodiscard]] bool is_two_state_nearest(const Rule& rule);
/// Whether SparsePlane takes a rule: its cells live, die and age by the live cells within a tile's
/// side, and alike in every place.
[[nodiscard]] bool suits_sparse_plane(const Rule& rule);

/// The infinite plane as small tiles, of which only those that are changing are stepped. Unlike an
/// engine, it costs next to nothing to load, so it suits thousands of small patterns a second.
class SparsePlane {
public:
    /// Stepping by a multiple of this is fastest. Tiles whose period divides it then sleep.
    static constexpr int stride = sparse::halo;

    explicit SparsePlane(const Rule& rule);
    SparsePlane(const SparsePlane&) = delete;
    SparsePlane& operator=(const SparsePlane&) = delete;
    ~SparsePlane() = default;

    /// Starts again, at generation 0.
    void load(const CellList& cells);
    void load(const Cells& cells, Generation generation);
    void step(Generation count);
    /// Steps, and gives every cell that was not dead all the while; their states mean nothing.
    /// Empty if it was interrupted.
    [[nodiscard]] std::optional<CellList> sweep(Generation count, const Interrupt& interrupt);

    [[nodiscard]] Generation generation() const { return generation_; }
    /// Whether stored cells mean their opposite in odd generations, as under some B0 rules.
    [[nodiscard]] bool alternates() const { return phase_count_ > 1; }
    /// Whether the last stride, or single generation, left every cell as it was.
    [[nodiscard]] bool asleep() const { return awake_count_ == 0; }
    [[nodiscard]] std::int64_t population();
    [[nodiscard]] Statistics statistics();
    [[nodiscard]] CellList cells() const;
    /// The same in bulk.
    [[nodiscard]] Cells read() const;
    /// Calls `visit(point, state)` for each non-zero cell, a tile after the other.
    template <class Visit>
    void for_each_cell(Visit visit) const {
        for_each_tile(
            [&](const sparse::Tile& tile) { sparse::for_each_own_cell(tile.cells, tile, visit); });
    }

    /// How many times a tile has been stepped: a measure of time that is the same on all machines.
    [[nodiscard]] std::int64_t work() const { return work_; }
    [[nodiscard]] std::size_t bytes() const {
        return tiles_.size() * 2 * (sizeof(sparse::Tile) + planes_ * sizeof(cpu::Square));
    }
    [[nodiscard]] std::int64_t tiles() const { return static_cast<std::int64_t>(used_); }

private:
    /// Visits those that may have cells.
    template <class Visit>
    void for_each_tile(Visit visit) const {
        for (const auto& tile : std::span{tiles_}.first(used_)) {
            if (uncounted_[tile->number] != 0 || tile->population > 0) {
                visit(*tile);
            }
        }
    }
    void add_room();
    void fill(const CellList& cells);
    void advance(int generations);
    void wake_all();
    void spread_changes();
    void add_neighbours(sparse::Tile& tile);
    std::size_t take_flagged(std::vector<std::uint8_t>& flags, std::vector<sparse::Tile*>& list);
    [[nodiscard]] std::span<sparse::Tile* const> awake() const {
        return {awake_.data(), awake_count_};
    }
    sparse::Tile*& entry_of(Point place);
    sparse::Tile& tile_at(Point place);

    std::size_t phase_count_;
    /// Of a tile: none under a rule of two states.
    std::size_t planes_;
    /// The most generations in one pass, and how far a change spreads in them.
    int pass_;
    int reach_;
    /// For two states and the nearest neighbours. Other rules have `general_`.
    std::vector<cpu::NearRule> phases_;
    std::optional<sparse::GeneralStepper> general_;
    const cpu::NearKernels& near_kernels_ = cpu::near_kernels();
    const sparse::TileKernels& kernels_ = sparse::tile_kernels();
    /// The first stands in for all that are missing. The others below `used_` are on the plane, and
    /// the rest wait to be used again.
    std::vector<std::unique_ptr<sparse::Tile>> tiles_;
    std::size_t used_ = 0;
    /// Ships leave empty tiles behind, which are dropped when this many are in use.
    std::size_t tidy_at_ = 0;
    /// An open-addressed table of tiles by their place.
    std::vector<sparse::Tile*> index_;

    // Lists with room for every tile.
    std::vector<sparse::Tile*> awake_;
    std::size_t awake_count_ = 0;
    std::vector<sparse::Tile*> counting_;
    std::vector<cpu::Square> stepped_;
    // Sets of tiles, as the kernels take them.
    std::vector<std::uint8_t> woken_;
    std::vector<std::uint8_t> uncounted_;

    int last_stride_ = 0;
    Generation generation_ = 0;
    std::int64_t population_ = 0;
    std::int64_t work_ = 0;
};

} // namespace tessera

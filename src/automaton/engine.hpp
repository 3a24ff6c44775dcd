#pragma once

#include "automaton/pattern.hpp"
#include "support/progress.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

namespace tessera {

namespace gl {
class Texture;
}

struct Statistics {
    /// The number of non-zero cells.
    Population population = 0;
    /// The tightest rectangle around them; empty if there are none.
    Rect bounds;

    bool operator==(const Statistics&) const = default;
};

[[nodiscard]] Statistics statistics_of(const Cells& cells);

/// A part of the world, divided into squares for drawing.
struct Viewport {
    static constexpr int max_level = 60;

    /// Counted in squares: square (x, y) starts at cell (x * side(), y * side()).
    Rect squares;
    /// A square has 2^level cells a side.
    int level = 0;
    /// A square wider than one cell stands for its lowest state above 0, in place of its density.
    /// Past 64 cells a side, that may be the lowest of only a part of it.
    bool of_states = false;

    [[nodiscard]] static Viewport covering(const Rect& cells, int level) {
        return {cells.in_blocks(Coordinate{1} << level, Coordinate{1} << level), level};
    }

    [[nodiscard]] Viewport for_states() const { return {squares, level, true}; }
    [[nodiscard]] Coordinate side() const { return Coordinate{1} << level; }
    [[nodiscard]] Rect cells() const {
        return {squares.x * side(), squares.y * side(), squares.width * side(),
                squares.height * side()};
    }
    /// The value of a square wider than one cell: 0 only if it is empty, and 255 if it is full.
    [[nodiscard]] std::uint8_t density(Population population) const {
        return static_cast<std::uint8_t>(
            population == 0 ? 0 : ((population * 255 - 1) >> (2 * level)) + 1);
    }

    bool operator==(const Viewport&) const = default;
};

/// Holds one world and steps it. Every engine gives the same cells for the same calls.
///
/// A call that throws InputError (cells outside the grid, too little memory, a rule beyond the
/// engine) changes nothing. Use an engine from one thread only.
class Engine {
public:
    Engine() = default;
    virtual ~Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    [[nodiscard]] virtual std::string_view name() const = 0;
    [[nodiscard]] virtual bool supports(const Rule& rule) const = 0;

    [[nodiscard]] virtual const Rule& rule() const = 0;
    [[nodiscard]] virtual const Grid& grid() const = 0;
    [[nodiscard]] virtual Generation generation() const = 0;

    /// Replaces the world: cells, rule, grid and generation.
    virtual void load(const Pattern& pattern) = 0;
    /// Keeps the cells, except those in states that the new rule lacks.
    virtual void set_rule(const Rule& rule) = 0;

    /// Makes room, so that writing inside `region` cannot fail or move the storage.
    virtual void reserve(const Rect& region) = 0;
    /// Copies the non-zero cells of `cells` into the world.
    virtual void write(const Cells& cells) = 0;
    /// Kills each cell that is non-zero in `cells`.
    virtual void erase(const Cells& cells) = 0;
    /// Kills every cell in `region`.
    virtual void clear(const Rect& region);
    /// The cells in `region`, where they are; `everywhere` reads them all.
    [[nodiscard]] virtual Cells read(const Rect& region) = 0;

    /// Does now the costly set-up, such as compiling shaders, that suits a run of `count`
    /// generations. Without it, stepping does the same on the way.
    virtual void prepare(Generation count) = 0;
    /// Returns when the work is done, or at an exact generation once `interrupt` says so. That may
    /// ask the engine for its generation and nothing else; an empty one never stops it. If the
    /// pattern outgrows a limit, this stops at the last exact generation and throws Failure.
    virtual void step(Generation count, const Interrupt& interrupt = {}) = 0;

    [[nodiscard]] virtual Statistics statistics() = 0;
    /// At least as much memory as reading all the cells would take.
    [[nodiscard]] virtual std::size_t snapshot_bytes();
    /// One byte for each square of the viewport, in reading order: the state if squares are single
    /// cells, otherwise the density, or the state that Viewport::of_states asks for.
    [[nodiscard]] virtual std::vector<std::uint8_t> overview(const Viewport& viewport) = 0;
    /// Puts the same into the first rows and columns of an r8 texture, if the cells are on the GPU
    /// and need not leave it for that.
    virtual bool draw_overview(const Viewport& /*viewport*/, gl::Texture& /*target*/) {
        return false;
    }
};

/// Throws InputError if that many generations more would be past `max_generation`.
void require_countable(Generation now, Generation more);

/// The engine's whole world, without a description.
[[nodiscard]] inline Pattern snapshot(Engine& engine) {
    return {engine.read(everywhere), engine.rule(), engine.grid(), engine.generation()};
}

} // namespace tessera

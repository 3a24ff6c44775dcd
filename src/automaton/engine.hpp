#pragma once

#include "automaton/pattern.hpp"
#include "support/progress.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

namespace tessera {

struct Statistics {
    /// The number of non-zero cells, as far as 64 bits go; see Engine::exact_population.
    std::int64_t population = 0;
    /// The tightest rectangle around them; empty if there are none.
    Rect bounds;

    bool operator==(const Statistics&) const = default;
};

/// A part of the world, divided into squares for drawing.
struct Viewport {
    static constexpr int max_block = 4096;

    static constexpr int max_level = 60;

    /// Counted in squares: square (x, y) starts at cell (x * side(), y * side()).
    Rect squares;
    /// The side of a square in cells: a power of two up to `max_block` ...
    int block = 1;
    /// ... and how many times a side of `max_block` is doubled again, for views from further off.
    int doublings = 0;

    /// Squares of 2^level cells a side, enough to cover `cells`.
    [[nodiscard]] static Viewport covering(const Rect& cells, int level);

    [[nodiscard]] Coordinate side() const { return Coordinate{block} << doublings; }
    [[nodiscard]] int level() const;
    [[nodiscard]] Rect cells() const {
        return {squares.x * side(), squares.y * side(), squares.width * side(),
                squares.height * side()};
    }
    /// The value of a square wider than one cell: 0 only if it is empty, and 255 if it is full.
    [[nodiscard]] std::uint8_t density(std::int64_t population) const {
        return exact_density(static_cast<Population>(population));
    }
    [[nodiscard]] std::uint8_t exact_density(Population population) const;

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
    /// For an engine that hands its work to others: the one that has the world now, why, and the
    /// names of all that have stepped it.
    [[nodiscard]] virtual Engine& delegate() { return *this; }
    [[nodiscard]] virtual std::string reason() const { return "It was chosen by name."; }
    [[nodiscard]] virtual std::vector<std::string_view> names_used() const { return {name()}; }
    /// Whether the world is known to repeat, so that not all its generations are stepped.
    [[nodiscard]] virtual bool skips_periods() const { return false; }
    /// How many generations a second are wanted, where that is less than as many as possible.
    virtual void expect_pace(double /*generations_per_second*/) {}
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
    /// Returns when the work is done. If the pattern outgrows a limit, this stops at the
    /// last exact generation and throws Failure.
    virtual void step(Generation count) = 0;
    /// The same, but it stops short, at an exact generation, once `interrupt` says so. That may
    /// ask the engine for its generation, and for nothing else.
    virtual void step_unless(Generation count, const Interrupt& interrupt);

    [[nodiscard]] virtual Statistics statistics() = 0;
    [[nodiscard]] virtual Population exact_population();
    /// At least as much memory as reading all the cells would take.
    [[nodiscard]] virtual std::size_t snapshot_bytes();
    /// One byte for each square of the viewport, in reading order: the state if squares are single
    /// cells, otherwise the density.
    [[nodiscard]] virtual std::vector<std::uint8_t> overview(const Viewport& viewport) = 0;
};

/// Throws InputError if that many generations more would be past `max_generation`.
void require_countable(Generation now, Generation more);

/// The engine's whole world, without a description.
[[nodiscard]] inline Pattern snapshot(Engine& engine) {
    return {engine.read(everywhere), engine.rule(), engine.grid(), engine.generation()};
}

} // namespace tessera

#pragma once

// What is installed as automaton/engine.hpp, automaton/reference_engine.hpp and cpu/cpu_engine.hpp.

#include "automaton/pattern.hpp"
#include "support/progress.hpp"

#include <string_view>

namespace tessera {

/// Throws InputError if that many generations more would be past `max_generation`.
void require_countable(Generation now, Generation more); // NOLINT(*-redundant-declaration)

inline namespace released {

/// The number of non-zero cells, as far as 64 bits go, and the tightest rectangle around them.
struct Statistics {
    std::int64_t population = 0;
    Rect bounds;

    bool operator==(const Statistics&) const = default;
};

/// A part of the world in squares, whose side is `block` cells, doubled `doublings` times.
struct Viewport {
    static constexpr int max_block = 4096;
    static constexpr int max_level = 60;

    Rect squares;
    int block = 1;
    int doublings = 0;

    [[nodiscard]] static Viewport covering(const Rect& cells, int level);
    [[nodiscard]] Coordinate side() const { return Coordinate{block} << doublings; }
    [[nodiscard]] int level() const;
    [[nodiscard]] Rect cells() const;
    [[nodiscard]] std::uint8_t density(std::int64_t count) const { return exact_density(count); }
    [[nodiscard]] std::uint8_t exact_density(Population population) const;

    bool operator==(const Viewport&) const = default;
};

/// Holds one world and steps it. A call that throws InputError changes nothing.
class Engine {
public:
    Engine() = default;
    virtual ~Engine() = default;
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    [[nodiscard]] virtual std::string_view name() const = 0;
    [[nodiscard]] virtual Engine& delegate() { return *this; }
    [[nodiscard]] virtual std::string reason() const { return "It was chosen by name."; }
    [[nodiscard]] virtual std::vector<std::string_view> names_used() const { return {name()}; }
    [[nodiscard]] virtual bool skips_periods() const { return false; }
    virtual void expect_pace(double /*generations_per_second*/) {}
    [[nodiscard]] virtual bool supports(const Rule& rule) const = 0;
    [[nodiscard]] virtual const Rule& rule() const = 0;
    [[nodiscard]] virtual const Grid& grid() const = 0;
    [[nodiscard]] virtual Generation generation() const = 0;
    virtual void load(const Pattern& pattern) = 0;
    virtual void set_rule(const Rule& rule) = 0;
    virtual void reserve(const Rect& region) = 0;
    virtual void write(const Cells& cells) = 0;
    virtual void erase(const Cells& cells) = 0;
    virtual void clear(const Rect& region);
    [[nodiscard]] virtual Cells read(const Rect& region) = 0;
    virtual void prepare(Generation count) = 0;
    virtual void step(Generation count) = 0;
    /// Stops short, at an exact generation, once `interrupt` says so.
    virtual void step_unless(Generation count, const Interrupt& interrupt);
    [[nodiscard]] virtual Statistics statistics() = 0;
    [[nodiscard]] virtual Population exact_population() { return statistics().population; }
    [[nodiscard]] virtual std::size_t snapshot_bytes();
    /// A byte for each square: the state if squares are single cells, otherwise the density.
    [[nodiscard]] virtual std::vector<std::uint8_t> overview(const Viewport& viewport) = 0;
};

[[nodiscard]] inline Pattern snapshot(Engine& engine) {
    return {engine.read(everywhere), engine.rule(), engine.grid(), engine.generation()};
}

[[nodiscard]] std::unique_ptr<Engine> make_reference_engine();

} // namespace released

namespace cpu::inline frozen {
[[nodiscard]] std::unique_ptr<released::Engine> make_cpu_engine();
} // namespace cpu::inline frozen

} // namespace tessera

#pragma once

#include "world/pace.hpp"
#include "world/population_log.hpp"
#include "world/reference_check.hpp"
#include "world/timeline.hpp"

#include <memory>
#include <string>

namespace tessera {

/// A small picture of the whole grid, or of the whole pattern if the grid has no edges.
struct Minimap {
    Viewport viewport;
    /// As Engine::overview gives them.
    std::vector<std::uint8_t> squares;
    /// The state that stands for each. Empty under a rule of two states.
    std::vector<State> states;
};

/// Cells that have been moved or pasted, and not yet put down.
struct FloatingBox {
    Rect box;
    /// Where they were picked up.
    Rect home;
};

/// A world's serial and its last edit. What has been found out about a pattern holds for as long as
/// this stays the same, however far it runs.
using Subject = std::pair<std::uint64_t, std::uint64_t>;

/// What the window shows of the world, as of one moment. It is cheap to copy.
struct Status {
    Rule rule;
    Grid grid;
    Generation generation = 0;
    Statistics statistics;
    Population population = 0;
    /// The engine in use, and why it is.
    std::string engine;
    std::string engine_reason;
    bool skips_periods = false;
    /// Never null.
    std::shared_ptr<const Description> description = std::make_shared<Description>();
    /// Never null. It has a sample for each batch of generations since the pattern was started.
    std::shared_ptr<const PopulationLog> populations = std::make_shared<PopulationLog>();
    /// Null unless it was asked for.
    std::shared_ptr<const Minimap> minimap;
    std::optional<Comparison> comparison;

    Pace pace;
    bool running = false;
    /// What is left of a "step N".
    Generation steps_left = 0;
    /// Generations a second, as measured.
    double rate = 0;

    bool can_undo = false;
    bool can_redo = false;
    /// World::serial, which tells one document's world from another's.
    std::uint64_t world = 0;
    /// When the present pattern was started.
    Moment origin;
    Edition edition;
    /// As the timeline has them.
    bool worked_on = false;
    std::uint64_t branches = 0;
    std::optional<FloatingBox> floating;
    GenerationSpan span;
    std::size_t history_bytes = 0;
    bool checkpoints_fit = true;

    /// Goes up with every change to the world.
    std::uint64_t revision = 0;
    /// How many commands have been carried out.
    std::uint64_t commands_done = 0;

    [[nodiscard]] Subject subject() const { return {world, edition.edit}; }
    /// Whether there is anything for Pause to stop.
    [[nodiscard]] bool active() const { return running || steps_left > 0; }
    /// The grid, or the pattern if the grid has no end.
    [[nodiscard]] Rect whole() const { return grid.bounded() ? grid.area() : statistics.bounds; }
};

} // namespace tessera

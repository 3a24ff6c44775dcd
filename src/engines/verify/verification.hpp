#pragma once

#include "automaton/engine.hpp"

#include <optional>
#include <string>

namespace tessera {

/// A world and how far to step it, on which every engine must agree with the reference.
struct Trial {
    Pattern start;
    /// The cells are compared after each of these steps.
    std::vector<Generation> steps;
    /// Whether to use the kernels of long runs rather than those that are quick to compile.
    bool tuned = false;
};

/// The classic 50x50 world, then sizes, grids and rules of every family, drawn from the seed.
[[nodiscard]] std::vector<Trial> verification_trials(std::uint64_t seed);

/// The reference engine's cells after each step of a trial.
[[nodiscard]] std::vector<Cells> expected_cells(const Trial& trial);

/// Runs a trial. If the engine strays from `expected`, this says where it first did.
[[nodiscard]] std::optional<std::string> find_mismatch(Engine& engine, const Trial& trial,
                                                       const std::vector<Cells>& expected);

/// The first cell, in reading order, whose states differ.
[[nodiscard]] std::optional<Point> first_difference(const Cells& left, const Cells& right);

} // namespace tessera

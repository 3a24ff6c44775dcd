#pragma once

// What the tour and the challenges ask of the user.

#include "analysis/identify.hpp"

#include <span>
#include <string>
#include <string_view>

namespace tessera {

class Workspace;

/// The world that a page begins with, and how it is shown.
struct Scene {
    /// As RLE.
    std::string_view cells;
    /// If it is not 0, a soup on a torus of this side.
    Coordinate soup_side = 0;
    /// The side of the square of cells that is in view.
    Coordinate in_view = 12;
    /// Generations a second.
    double speed = 4;
    bool runs = false;
    bool counts = false;
    bool marks = false;
    /// The cells have no ages or trails.
    bool plain = true;
    bool holds_glider = false;
    bool has_rule_switches = false;

    [[nodiscard]] Cells given() const;
};

struct TourStep {
    std::string_view title;
    std::string_view lesson;
    /// What to do, and what to say once that is done.
    std::string_view task;
    std::string_view praise;
    Scene scene;
    /// Null if there is nothing to do.
    bool (*done)(Workspace&) = nullptr;
};

[[nodiscard]] std::span<const TourStep> tour_steps();

struct Verdict {
    bool solved = false;
    /// What the pattern does, or which term of the challenge it breaks.
    std::string words;
};

/// With rule switches the user chooses the rule, and otherwise adds cells to the scene's.
struct Challenge {
    /// Under this name it is saved as solved.
    std::string_view key;
    std::string_view title;
    std::string_view task;
    std::string_view hint;
    Scene scene;
    /// How many cells may be added.
    std::int64_t fewest = 0;
    std::int64_t most = 0;
    /// They must be more than this many cells away from the box of the scene's.
    Coordinate gap = 0;
    bool (*is_met)(const Identity&, const Cells&) = nullptr;

    /// Runs the attempt on an engine of its own, from any thread.
    [[nodiscard]] Verdict judge(const Pattern& attempt) const;
};

/// The easiest comes first.
[[nodiscard]] std::span<const Challenge> challenges();

} // namespace tessera

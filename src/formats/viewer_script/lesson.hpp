#pragma once

// What a pattern's comments say of how to show it. Places and generations are the world's.

#include "automaton/pattern.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tessera {

struct LessonLabel {
    /// The cell under its middle.
    double x = 0;
    double y = 0;
    /// The pixels to a cell that it was made for.
    double zoom = 1;
    std::string text;
    /// As 0xRRGGBB.
    std::optional<std::uint32_t> colour;
    /// The generations in which it shows.
    Generation first = 0;
    Generation last = max_generation;
};

struct LessonLook {
    /// The name of one of Tessera's themes, or empty.
    std::string theme;
    /// By LifeViewer's name for what has the colour, such as ALIVE, or by the number of a state.
    std::map<std::string, std::uint32_t> colours;
    bool grid_lines = false;
    bool ages = true;
    bool trails = true;
    bool follow = false;
    bool neighbour_counts = false;
    bool forecasts = false;

    bool operator==(const LessonLook&) const = default;
};

struct LessonView {
    /// The place in the middle, and the pixels to a cell.
    std::optional<double> x;
    std::optional<double> y;
    std::optional<double> zoom;
    /// Steps a second, which may be infinite, and generations in a step.
    std::optional<double> speed;
    std::optional<Generation> step;
    bool runs = false;
    LessonLook look;

    bool operator==(const LessonView&) const = default;
};

struct Lesson {
    /// Empty if the comments say nothing of it.
    std::optional<LessonView> view;
    /// A run pauses at the one, and starts again at the other.
    std::optional<Generation> stop;
    std::optional<Generation> loop;
    std::vector<LessonLabel> labels;
};

/// Skips the commands that it does not know or cannot follow, none of which changes cells.
[[nodiscard]] Lesson lesson_in(const Description& description);
/// The comments that are meant for people, with wrapped lines joined into paragraphs.
[[nodiscard]] std::string prose_in(const Description& description);

/// Each of these leaves the other commands as they are.
void set_view(Description& description, const LessonView& view);
/// Gives a label its place, zoom and text. Past the last, this adds one; empty text removes it.
void set_label(Description& description, std::size_t index, const LessonLabel& label);

} // namespace tessera

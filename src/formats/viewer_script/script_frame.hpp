#pragma once

// A file's script counts places from the file's cells, and generations from the file's own. Once
// it is read, it counts as the world does, so that it stays true while the pattern moves and grows.

#include "formats/viewer_script/paste_schedule.hpp"

#include <string>

namespace tessera {

/// Whether a pattern's file had pastes. Saving it would then not give the same script.
[[nodiscard]] bool had_pastes(const Description& description);

/// The pastes that a pattern's file had left to make when it was read.
[[nodiscard]] PasteSchedule pastes_to_come(const Description& description, const Rule& rule);

/// What is still true of a description once its cells are gone: its look, if that has colours.
[[nodiscard]] Description colours_alone(const Description& description);

namespace formats {

/// The comment that comes before those pastes. Any others in the comments are only text.
constexpr std::string_view pastes_heading = "Pastes to come, at this world's places and times:";

/// Where LifeViewer has the (0, 0) of pastes, labels and the camera.
struct ScriptFrame {
    /// For a file whose coordinates start at `origin`, and whose cells have this size.
    ScriptFrame(const Grid& grid, Point origin, Point size);

    Point pastes;
    Point labels;
    Point camera;
};

/// For a pattern that has just been read: makes the pastes of its first generation, and restates
/// the rest of its script. Throws InputError.
void take_up_script(Pattern& pattern, ScriptFrame frame, Marking written,
                    std::vector<std::string>& notices);

/// The pattern's comments as its file must have them; empty if they have no script.
[[nodiscard]] std::optional<std::vector<std::string>> comments_for_file(const Pattern& pattern);

} // namespace formats
} // namespace tessera

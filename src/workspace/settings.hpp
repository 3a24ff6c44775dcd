#pragma once

#include "analysis/search/symmetry.hpp"
#include "engines/engines.hpp"
#include "render/cell_renderer.hpp"
#include "workspace/camera.hpp"

#include <string>
#include <string_view>

namespace tessera {

/// The settings that a projector changes.
struct TeachingLook {
    CellStyle style{.palette = palettes().data()};
    bool neighbour_counts = false;
    bool forecasts = false;
    bool explains = false;
};

/// What a run does once its pattern has settled.
enum class WhenSettled { go_on, pause, new_soup };

/// How the user has set the Life tab up. It is kept between launches, and is no part of undo.
struct Settings {
    static constexpr Generation max_leap = max_generation;
    static constexpr std::int64_t max_seed = 999'999'999'999'999;

    CellStyle style{.palette = palettes().data()};
    /// The grid is Classic 50x50, and this is the look that it took the place of.
    bool on_classic_grid = false;
    CellStyle style_before_classic = style;
    bool neighbour_counts = false;
    /// Mark the cells that are about to be born and to die.
    bool forecasts = false;
    /// Tell why the cell under the pointer lives or dies.
    bool explains = false;
    bool projector = false;
    TeachingLook before_projector;
    /// For as long as the guide wants it, cells have no ages or trails. This is not saved.
    bool plain_colours = false;
    bool minimap = true;
    /// The camera keeps the pattern in view.
    bool follow = false;
    bool panel_open = true;
    /// The name of the side panel's open section.
    std::string section;
    /// The user has not painted yet.
    bool novice = true;
    /// Their keys, each followed by a semicolon.
    std::string solved_challenges;

    /// Generations a second for a document that is new: the last such speed that was chosen.
    double speed = 15;
    /// How many generations "step N" makes.
    Generation leap = 100;
    /// The one that was last chosen in the window.
    EngineChoice engine = EngineChoice::automatic;
    /// What a random fill uses.
    Soup soup{.density = 0.35, .seed = 1};
    Symmetry symmetry = symmetries().front();
    WhenSettled when_settled = WhenSettled::go_on;
    /// The rule explorer's, as text, each followed by a semicolon.
    std::string favourite_rules;
    /// Where the file picker starts. Empty for the working folder.
    std::string folder;
    /// The user's own collection, on the Patterns page. Empty until one is chosen.
    std::string pattern_folder;

    /// Filled in for saving, and read only at launch.
    bool running = true;
    /// The view of the one world of state format 1. Documents have their own.
    Camera::Pose pose;

    [[nodiscard]] CellStyle shown_style() const {
        CellStyle shown = style;
        shown.ages &= !plain_colours;
        shown.trails &= !plain_colours;
        return shown;
    }
};

/// A line for each setting: its name, a space and its value.
[[nodiscard]] std::string write_settings(const Settings& settings);
/// Skips unknown names, and keeps the default for missing ones. Throws InputError for a bad value.
[[nodiscard]] Settings read_settings(std::string_view text);

} // namespace tessera

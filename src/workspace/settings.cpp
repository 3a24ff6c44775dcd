#include "workspace/settings.hpp"

#include "support/saved_fields.hpp"
#include "world/playback.hpp"

namespace tessera {
namespace {

// A choice that has since been renamed is not worth the other settings, and becomes the default.

const Palette* theme_named(std::string_view name) {
    const Palette* found = find_palette(name);
    return found != nullptr ? found : palettes().data();
}

EngineChoice engine_named(std::string_view name) {
    const auto found = std::ranges::find(engine_choices, name,
                                         [](EngineChoice choice) { return name_of(choice); });
    return found != engine_choices.end() ? *found : EngineChoice::automatic;
}

Symmetry symmetry_named(std::string_view name) {
    const auto found = std::ranges::find(square_symmetries(), name, &Symmetry::name);
    return found != square_symmetries().end() ? *found : symmetries().front();
}

} // namespace

inline void fields(const saved::Fields& field, Settings& settings) {
    constexpr auto reach = static_cast<double>(max_coordinate);
    field.converted("theme", settings.style.palette, &Palette::name, theme_named);
    field("ages", settings.style.ages);
    field("trails", settings.style.trails);
    field("grid-lines", settings.style.grid_lines);
    field("classic", settings.on_classic_grid);
    field.converted("theme-before-classic", settings.style_before_classic.palette, &Palette::name,
                    theme_named);
    field("trails-before-classic", settings.style_before_classic.trails);
    field("grid-lines-before-classic", settings.style_before_classic.grid_lines);
    field("neighbour-counts", settings.neighbour_counts);
    field("forecast", settings.forecasts);
    field("explain", settings.explains);
    field("projector", settings.projector);
    TeachingLook& before = settings.before_projector;
    field.converted("theme-before-projector", before.style.palette, &Palette::name, theme_named);
    field("ages-before-projector", before.style.ages);
    field("trails-before-projector", before.style.trails);
    field("grid-lines-before-projector", before.style.grid_lines);
    field("neighbour-counts-before-projector", before.neighbour_counts);
    field("forecast-before-projector", before.forecasts);
    field("explain-before-projector", before.explains);
    field("solved-challenges", settings.solved_challenges);
    field("minimap", settings.minimap);
    field("follow", settings.follow);
    field("panel", settings.panel_open);
    field("section", settings.section);
    field("novice", settings.novice);
    field("speed", settings.speed, 1.0, unlimited_speed);
    field("leap", settings.leap, Generation{1}, Settings::max_leap);
    field.converted(
        "engine", settings.engine, [](EngineChoice choice) { return name_of(choice); },
        engine_named);
    field("density", settings.soup.density, 0.0, 1.0);
    field("seed", settings.soup.seed, std::uint64_t{0}, std::uint64_t{Settings::max_seed});
    field.converted("symmetry", settings.symmetry, &Symmetry::name, symmetry_named);
    field("when-settled", settings.when_settled,
          std::array{WhenSettled::go_on, WhenSettled::pause, WhenSettled::new_soup});
    field("favourite-rules", settings.favourite_rules);
    field("folder", settings.folder);
    field("pattern-folder", settings.pattern_folder);
    // The view is centred this far from the corner of a cell, which is (0, 0) if none is given.
    field("cell-x", settings.pose.centre.cell.x, -max_coordinate, max_coordinate);
    field("cell-y", settings.pose.centre.cell.y, -max_coordinate, max_coordinate);
    field("x", settings.pose.centre.fraction.x, -reach, reach);
    field("y", settings.pose.centre.fraction.y, -reach, reach);
    field("zoom", settings.pose.zoom, Camera::min_zoom, Camera::max_zoom);
    field("running", settings.running);
}

std::string write_settings(const Settings& settings) {
    return encode(saved::Syntax::lines, settings);
}

Settings read_settings(std::string_view text) {
    auto settings = saved::read<Settings>(saved::Syntax::lines, text);
    settings.pose.centre = Place{settings.pose.centre.cell} + settings.pose.centre.fraction;
    return settings;
}

} // namespace tessera

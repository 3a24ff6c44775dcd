#include "workspace/settings.hpp"

#include "support/error.hpp"
#include "support/scanner.hpp"
#include "world/playback.hpp"

#include <map>
#include <sstream>

namespace tessera {
namespace {

/// Calls `visit(name, field)` for each setting, with the least and greatest value for numbers.
template <class SomeSettings, class Visit>
void for_each_setting(SomeSettings& settings, Visit&& visit) {
    constexpr auto reach = static_cast<double>(max_coordinate);
    visit("theme", settings.style.palette);
    visit("ages", settings.style.ages);
    visit("trails", settings.style.trails);
    visit("grid-lines", settings.style.grid_lines);
    visit("classic", settings.on_classic_grid);
    visit("theme-before-classic", settings.style_before_classic.palette);
    visit("trails-before-classic", settings.style_before_classic.trails);
    visit("grid-lines-before-classic", settings.style_before_classic.grid_lines);
    visit("neighbour-counts", settings.neighbour_counts);
    visit("minimap", settings.minimap);
    visit("follow", settings.follow);
    visit("panel", settings.panel_open);
    visit("section", settings.section);
    visit("novice", settings.novice);
    visit("speed", settings.speed, 1.0, unlimited_speed);
    visit("leap", settings.leap, Generation{1}, Settings::max_leap);
    visit("engine", settings.engine);
    visit("density", settings.soup.density, 0.0, 1.0);
    visit("seed", settings.soup.seed, std::uint64_t{0}, std::uint64_t{Settings::max_seed});
    visit("symmetry", settings.symmetry);
    visit("folder", settings.folder);
    visit("pattern-folder", settings.pattern_folder);
    // The view is centred this far from the corner of a cell, which is (0, 0) if none is given.
    visit("cell-x", settings.pose.centre.cell.x, -max_coordinate, max_coordinate);
    visit("cell-y", settings.pose.centre.cell.y, -max_coordinate, max_coordinate);
    visit("x", settings.pose.centre.fraction.x, -reach, reach);
    visit("y", settings.pose.centre.fraction.y, -reach, reach);
    visit("zoom", settings.pose.zoom, Camera::min_zoom, Camera::max_zoom);
    visit("running", settings.running);
}

struct SettingsWriter {
    std::string text;

    template <class Field, class... Limits>
    void operator()(std::string_view name, const Field& field, Limits... /*limits*/) {
        const std::string value = fmt::format("{}", field);
        text += fmt::format("{} {}\n", name, value.substr(0, value.find('\n')));
    }
    void operator()(std::string_view name, const Palette* palette) { (*this)(name, palette->name); }
    void operator()(std::string_view name, EngineChoice engine) { (*this)(name, name_of(engine)); }
    void operator()(std::string_view name, const Symmetry& symmetry) {
        (*this)(name, symmetry.name);
    }
};

class SettingsReader {
public:
    explicit SettingsReader(std::string_view text) {
        for (Scanner lines{text}; !lines.done(); lines.take_char()) {
            const std::string_view name = lines.take_while([](char c) { return !is_space(c); });
            lines.take(" ");
            values_[name] = lines.take_while([](char c) { return c != '\n'; });
        }
    }

    template <class Field, class... Limits>
    void operator()(std::string_view name, Field& field, Limits... limits) const {
        const auto found = values_.find(name);
        if (found != values_.end() && !parse(std::string{found->second}, field, limits...)) {
            throw InputError{"{} is no value for \"{}\"", quoted_excerpt(found->second), name};
        }
    }

private:
    static bool parse(const std::string& text, std::string& field) {
        field = text;
        return true;
    }
    static bool parse(const std::string& text, bool& field) {
        field = text == "true";
        return field || text == "false";
    }
    static bool parse(const std::string& text, const Palette*& field) {
        // A theme that has since been renamed is not worth the other settings.
        const Palette* found = find_palette(text);
        field = found != nullptr ? found : field;
        return true;
    }
    static bool parse(const std::string& text, EngineChoice& field) {
        for (const EngineChoice choice : engine_choices) {
            field = name_of(choice) == text ? choice : field;
        }
        return true;
    }
    static bool parse(const std::string& text, Symmetry& field) {
        for (const Symmetry& symmetry : square_symmetries()) {
            field = symmetry.name == text ? symmetry : field;
        }
        return true;
    }
    template <class Number>
    static bool parse(const std::string& text, Number& field, Number low, Number high) {
        std::istringstream stream{text};
        Number value{};
        // A stream does not read the infinity that stands for the highest speed.
        const bool infinite = text == "inf" && std::numeric_limits<Number>::has_infinity;
        const bool read = infinite || (stream >> value && stream.eof());
        value = infinite ? std::numeric_limits<Number>::infinity() : value;
        const bool good = read && value >= low && value <= high;
        field = good ? value : field;
        return good;
    }

    std::map<std::string_view, std::string_view> values_;
};

} // namespace

std::string write_settings(const Settings& settings) {
    SettingsWriter writer;
    for_each_setting(settings, writer);
    return writer.text;
}

Settings read_settings(std::string_view text) {
    Settings settings;
    for_each_setting(settings, SettingsReader{text});
    settings.pose.centre = Place{settings.pose.centre.cell} + settings.pose.centre.fraction;
    return settings;
}

} // namespace tessera

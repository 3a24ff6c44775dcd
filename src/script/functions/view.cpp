// The view, options and colours.

#include "render/state_colours.hpp"
#include "script/algorithms.hpp"
#include "script/function.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tessera::script {
namespace {

void setpos(Session& session, const std::string& x, const std::string& y) {
    session.set_view(
        {{read_digits(x, max_coordinate), read_digits(y, max_coordinate)}, session.view().zoom});
}

std::tuple<std::string, std::string> getpos(Session& session,
                                            const std::optional<std::string>& separator) {
    const Point centre = session.view().centre;
    return {grouped(std::to_string(centre.x), separator),
            grouped(std::to_string(centre.y), separator)};
}

void setmag(Session& session, Integer power) {
    session.set_view({session.view().centre,
                      std::exp2(static_cast<double>(std::clamp<Integer>(power, -54, 5)))});
}

Integer getmag(Session& session) {
    return std::llround(std::log2(session.view().zoom));
}

void fit(Session& session) {
    session.fit(session.universe().statistics().bounds);
}

bool visrect(Session& session, Rect cells) {
    const Display display = session.host().display();
    const auto seen = [&](Coordinate pixels) {
        return static_cast<Coordinate>(std::min(static_cast<double>(pixels) / display.view.zoom,
                                                static_cast<double>(everywhere.width)));
    };
    return Rect::centred(seen(display.size.x), seen(display.size.y))
        .translated(display.view.centre)
        .contains(cells);
}

template <class Change>
void change_display(Session& session, Change change) {
    Display display = session.host().display();
    change(display);
    session.host().set_display(display);
}

void setview(Session& session, Point pixels) {
    change_display(session, [&](Display& display) {
        display.size = {std::max<Coordinate>(pixels.x, 1), std::max<Coordinate>(pixels.y, 1)};
    });
}

std::tuple<Integer, Integer> getview(Session& session) {
    const Point size = session.host().display().size;
    return {size.x, size.y};
}

/// Of the events that a script hands back, only the keys that move the view have an effect.
void doevent(Session& session, const std::string& event) {
    constexpr std::array<std::pair<std::string_view, Point>, 4> arrows{{{"key left none", {-1, 0}},
                                                                        {"key right none", {1, 0}},
                                                                        {"key up none", {0, -1}},
                                                                        {"key down none", {0, 1}}}};
    for (const auto& [key, way] : arrows) {
        if (event == key) {
            const auto [centre, zoom] = session.view();
            const Point moved = centre + way * std::llround(std::max(40 / zoom, 1.0));
            session.set_view({everywhere.contains(moved) ? moved : centre, zoom});
        }
    }
    if (event == "key [ none" || event == "key ] none") {
        setmag(session, getmag(session) + (event == "key ] none" ? 1 : -1));
    } else if (event == "key f none") {
        fit(session);
    }
}

void autoupdate(Session& session, bool wanted) {
    session.updates_itself = wanted;
}

void update(Session& session) {
    session.update();
}

std::string getcursor(Session& session) {
    return session.host().display().cursor;
}

std::string setcursor(Session& session, const std::string& name) {
    constexpr std::array<std::string_view, 6> names{"Draw", "Pick",    "Select",
                                                    "Move", "Zoom In", "Zoom Out"};
    std::string cursor{names.at(place_among(name, names))};
    change_display(session, [&](Display& display) { std::swap(display.cursor, cursor); });
    return cursor;
}

struct GollyOption {
    std::string_view name;
    Integer initial = 0;
    Integer low = 0;
    Integer high = 1;
};

/// Those that Tessera has no counterpart of.
const GollyOption& remembered_option(std::string_view name) {
    static constexpr std::array<GollyOption, 33> all{{{"boldspacing", 10, 2, 1000},
                                                      {"fullscreen"},
                                                      {"hyperspeed"},
                                                      {"maxdelay", 2000, 0, 5000},
                                                      {"mindelay", 250, 0, 5000},
                                                      {"opacity", 80, 1, 100},
                                                      {"restoreview", 1},
                                                      {"savexrle", 1},
                                                      {"showallstates"},
                                                      {"showboldlines", 1},
                                                      {"showbuttons", 1, 0, 4},
                                                      {"showcellborders", 1},
                                                      {"showeditbar", 1},
                                                      {"showexact"},
                                                      {"showfiles", 1},
                                                      {"showhashinfo"},
                                                      {"showicons"},
                                                      {"showlayerbar"},
                                                      {"showoverlay"},
                                                      {"showpatterns", 1},
                                                      {"showpopulation", 1},
                                                      {"showprogress", 1},
                                                      {"showscrollbars", 1},
                                                      {"showstatusbar", 1},
                                                      {"showtimeline"},
                                                      {"showtoolbar", 1},
                                                      {"smartscale"},
                                                      {"stacklayers"},
                                                      {"swapcolors"},
                                                      {"switchlayers", 1},
                                                      {"synccursors", 1},
                                                      {"syncviews"},
                                                      {"tilelayers"}}};
    const auto found = std::ranges::find(all, name, &GollyOption::name);
    if (found == all.end()) {
        throw InputError{"Golly has no option \"{}\"", name};
    }
    return *found;
}

Integer getoption(Session& session, const std::string& name) {
    const Display display = session.host().display();
    if (name == "drawingstate") {
        return std::min<int>(display.drawing_state, session.universe().rule().states - 1);
    }
    if (name == "autofit" || name == "showgrid") {
        return static_cast<Integer>(name == "autofit" ? display.follow : display.grid_lines);
    }
    return session.options.try_emplace(name, remembered_option(name).initial).first->second;
}

Integer setoption(Session& session, const std::string& name, Integer value) {
    const Integer old = getoption(session, name);
    change_display(session, [&](Display& display) {
        if (name == "drawingstate") {
            display.drawing_state = static_cast<State>(
                std::clamp<Integer>(value, 0, session.universe().rule().states - 1));
        } else if (name == "autofit" || name == "showgrid") {
            (name == "autofit" ? display.follow : display.grid_lines) = value != 0;
        } else {
            const GollyOption& option = remembered_option(name);
            session.options[name] = std::clamp(value, option.low, option.high);
        }
    });
    return old;
}

Colour colour_of(std::span<const Integer> parts) {
    const auto part = [&](std::size_t place) {
        return static_cast<std::uint8_t>(in_range(parts[place], 0, 255, "a part of a colour"));
    };
    return {part(0), part(1), part(2)};
}

void setcolors(Session& session, const Integers& numbers) {
    const int states = session.universe().rule().states;
    std::map<int, Colour>& colours = session.universe().setup.colours;
    const std::span<const Integer> all = numbers;
    if (all.empty()) {
        colours.clear();
    } else if (all.size() == 6) {
        for (int state = 1; state < states; ++state) {
            colours[state] = mix(colour_of(all), colour_of(all.last(3)),
                                 (state - 1.0) / std::max(states - 2, 1));
        }
    } else if (all.size() % 4 != 0) {
        throw InputError{"give a state, red, green and blue for each colour, or two colours alone"};
    }
    for (std::size_t at = 0; all.size() % 4 == 0 && at < all.size(); at += 4) {
        const auto chosen = static_cast<int>(in_range(all[at], -1, states - 1, "the state"));
        for (int state = std::abs(chosen); state < (chosen < 0 ? states : chosen + 1); ++state) {
            colours[state] = colour_of(all.subspan(at + 1));
        }
    }
}

Integers getcolors(Session& session, std::optional<Integer> wanted) {
    const Universe& universe = session.universe();
    const Integer chosen =
        in_range(wanted.value_or(-1), -1, universe.rule().states - 1, "the state");
    const StateColours usual{universe.rule(), palettes().front()};
    Integers numbers;
    for (int state = 0; state < universe.rule().states; ++state) {
        const auto set = universe.setup.colours.find(state);
        const Colour colour =
            set != universe.setup.colours.end() ? set->second : usual.of_state(state);
        if (chosen < 0 || chosen == state) {
            numbers.insert(numbers.end(), {state, colour.red, colour.green, colour.blue});
        }
    }
    return numbers;
}

using ColourParts = std::tuple<Integer, Integer, Integer>;

Colour& named_colour(Session& session, const std::string& name) {
    std::vector<std::string_view> names{"border", "paste", "select"};
    std::ranges::transform(algorithms(), std::back_inserter(names), &Algorithm::name);
    return session.colours
        .try_emplace(std::string{names[place_among(name, names)]}, Colour::hex(0x808080))
        .first->second;
}

ColourParts getcolor(Session& session, const std::string& name) {
    const Colour colour = named_colour(session, name);
    return {colour.red, colour.green, colour.blue};
}

ColourParts setcolor(Session& session, const std::string& name, Integer red, Integer green,
                     Integer blue) {
    const ColourParts old = getcolor(session, name);
    named_colour(session, name) = colour_of(std::array{red, green, blue});
    return old;
}

/// Sizes are given in real pixels, whatever the screen's scale.
double getscale(Session& /*session*/) {
    return 1;
}

void help(Session& /*session*/) {
    throw Failure{"Tessera leaves out Golly's help window; show the text with note"};
}

void overlay(Session& /*session*/) {
    throw Failure{"Tessera leaves out Golly's overlay, so this script needs Golly"};
}

} // namespace

Functions view_functions() {
    return {{"setpos", setpos},
            {"getpos", getpos},
            {"setmag", setmag},
            {"getmag", getmag},
            {"fit", fit},
            {"visrect", visrect},
            {"setview", setview},
            {"getview", getview},
            {"doevent", doevent},
            {"autoupdate", autoupdate},
            {"update", update},
            {"setcursor", setcursor},
            {"getcursor", getcursor},
            {"setoption", setoption},
            {"getoption", getoption},
            {"setcolors", setcolors},
            {"getcolors", getcolors},
            {"setcolor", setcolor},
            {"getcolor", getcolor},
            {"overlay", overlay},
            {"ovtable", overlay},
            {"getscale", getscale},
            {"help", help}};
}

} // namespace tessera::script

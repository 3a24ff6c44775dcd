#include "rules/files/turmites.hpp"

#include "automaton/rule.hpp"
#include "rules/rule_names.hpp"
#include "support/scanner.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tessera {
namespace {

/// Clockwise, which is also the order of a von Neumann table's neighbours.
constexpr std::array<std::string_view, 4> headings{"north", "east", "south", "west"};

/// What a turmite does on a square.
struct TurmiteMove {
    int paints = 0;
    /// Bit n sends one on its way after n right turns. With no bit it dies, with several it splits.
    unsigned turns = 0;
    int next_mood = 0;
};

/// A Turing machine on the plane. Its own state is called a mood here, to tell it from a cell's.
struct Turmite {
    std::string name;
    int colours = 0;
    int moods = 1;
    /// By mood, and then by the colour underfoot.
    std::vector<TurmiteMove> moves;

    [[nodiscard]] int states() const { return colours * (1 + 4 * moods); }
    /// The plain colours come first.
    [[nodiscard]] int state_of(int colour, int mood, int heading) const {
        return colours + 4 * (moods * colour + mood) + heading;
    }
    [[nodiscard]] int colour_in(int state) const {
        return state < colours ? state : (state - colours) / 4 / moods;
    }
    [[nodiscard]] int mood_in(int state) const { return (state - colours) / 4 % moods; }
    [[nodiscard]] int heading_in(int state) const { return (state - colours) % 4; }
    /// A bare square keeps its colour and sends nobody.
    [[nodiscard]] TurmiteMove move_in(int state) const {
        const int index = mood_in(state) * colours + colour_in(state);
        return state < colours ? TurmiteMove{state} : moves[static_cast<std::size_t>(index)];
    }
    [[nodiscard]] bool sends(int state, int heading) const {
        return ((move_in(state).turns >> ((heading - heading_in(state) + max_states) % 4)) & 1U) !=
               0;
    }
};

/// On its nth colour an ant turns as the nth letter says, and paints the next colour.
std::optional<Turmite> ant_of(std::string name, std::string_view letters) {
    Turmite ant{std::move(name), static_cast<int>(letters.size())};
    for (const char letter : letters) {
        const std::size_t turns = std::string_view{"nrul"}.find(to_lower(letter));
        if (turns == std::string_view::npos) {
            return std::nullopt;
        }
        ant.moves.push_back({(static_cast<int>(ant.moves.size()) + 1) % ant.colours, 1U << turns});
    }
    return ant;
}

/// Three hexadecimal digits for each move.
std::optional<Turmite> turmite_of(std::string_view digits) {
    Turmite turmite{"Turmite_" + to_lower(digits)};
    for (; digits.size() >= 3; digits.remove_prefix(3)) {
        unsigned move = 0;
        const std::string triple{digits.substr(0, 3)};
        if (*std::from_chars(triple.data(), triple.data() + triple.size(), move, 16).ptr != 0) {
            return std::nullopt;
        }
        const auto& [paints, turns, mood] = turmite.moves.emplace_back(TurmiteMove{
            static_cast<int>(move >> 8U), (move >> 4U) % 16, static_cast<int>(move % 16)});
        turmite.colours = std::max(turmite.colours, paints + 1);
        turmite.moods = std::max(turmite.moods, mood + 1);
    }
    // Unless every colour and mood is used, the name does not say how many there are.
    const bool whole =
        digits.empty() && turmite.colours * turmite.moods == static_cast<int>(turmite.moves.size());
    return whole ? std::optional{turmite} : std::nullopt;
}

std::string transitions_of(const Turmite& turmite) {
    std::string text = fmt::format(
        "@TABLE\nn_states:{}\nneighborhood:vonNeumann\nsymmetries:none\n", turmite.states());
    const auto define = [&](const std::string& variable, auto holds) {
        std::vector<int> states;
        for (int state = 0; state < turmite.states(); ++state) {
            if (holds(state)) {
                states.push_back(state);
            }
        }
        text +=
            states.empty() ? "" : fmt::format("var {}={{{}}}\n", variable, fmt::join(states, ","));
        return !states.empty();
    };
    for (int colour = 0; colour < turmite.colours; ++colour) {
        define(fmt::format("leaves_{}", colour),
               [&](int state) { return turmite.move_in(state).paints == colour; });
    }
    std::array<std::string, 4> any;
    std::array<std::string, 4> nobody;
    for (int side = 0; side < 4; ++side) {
        define(any[side] = fmt::format("any_{}", headings[side]), [](int) { return true; });
        define(nobody[side] = fmt::format("none_from_{}", headings[side]),
               [&](int state) { return !turmite.sends(state, side + 2); });
    }
    for (int arrival = 0; arrival < 4 * turmite.moods; ++arrival) {
        const int side = arrival % 4;
        const int mood = arrival / 4;
        std::array<std::string, 4> neighbours = nobody;
        const bool happens = define(
            neighbours[side] = fmt::format("mood_{}_from_{}", mood, headings[side]),
            [&](int state) {
                return turmite.sends(state, side + 2) && turmite.move_in(state).next_mood == mood;
            });
        for (int colour = 0; happens && colour < turmite.colours; ++colour) {
            text += fmt::format("leaves_{},{},{}\n", colour, fmt::join(neighbours, ","),
                                turmite.state_of(colour, mood, (side + 2) % 4));
        }
    }
    for (int colour = 0; colour < turmite.colours; ++colour) {
        text += fmt::format("leaves_{0},{1},{0}\n", colour, fmt::join(any, ","));
    }
    return text;
}

std::string style_of(const Turmite& turmite) {
    constexpr std::array<std::string_view, 12> paints{
        "46 134 222", "38 198 168", "156 111 240", "250 204 72",  "120 200 80", "240 130 190",
        "80 210 240", "250 150 60", "100 110 230", "200 220 110", "190 90 200", "170 180 200"};
    std::string names = "@NAMES\n";
    std::string colours = "@COLORS\n";
    for (int state = 1; state < turmite.states(); ++state) {
        const bool bare = state < turmite.colours;
        names +=
            bare ? fmt::format("{0} colour {0}\n", state)
                 : fmt::format("{} ant facing {} on colour {}{}\n", state,
                               headings.at(turmite.heading_in(state)), turmite.colour_in(state),
                               turmite.moods > 1 ? fmt::format(", mood {}", turmite.mood_in(state))
                                                 : "");
        colours += fmt::format("{} {}\n", state,
                               bare ? paints.at((state - 1) % paints.size()) : "255 84 84");
    }
    return names + colours;
}

/// A square for each colour, and an arrowhead for each ant.
std::string icons_of(const Turmite& turmite) {
    constexpr int side = 15;
    std::string text = fmt::format("@ICONS\nXPM\n\"{} {} 2 1\"\n\". c #000000\"\n\"A c #FFFFFF\"\n",
                                   side, side * (turmite.states() - 1));
    for (int state = 1; state < turmite.states(); ++state) {
        for_each_point(Rect::centred(side, side), [&](Point pixel) {
            Point turned = pixel;
            for (int turn = 0; turn < turmite.heading_in(state); ++turn) {
                turned = {turned.y, -turned.x};
            }
            const bool in_arrow = 2 * std::abs(turned.x) <= turned.y + side / 2 &&
                                  2 * turned.y <= side / 2 + std::abs(turned.x);
            text += pixel.x == -side / 2 ? "\"" : "";
            text += state < turmite.colours || in_arrow ? 'A' : '.';
            text += pixel.x == side / 2 ? "\"\n" : "";
        });
    }
    return text;
}

std::optional<Turmite> turmite_named(std::string_view name) {
    Scanner scanner{name};
    if (name_key(name) == "langtonsant") {
        return ant_of("Langtons-Ant", "RL");
    }
    if (scanner.take("LangtonsAnt_")) {
        return ant_of("LangtonsAnt_" + std::string{scanner.rest()}, scanner.rest());
    }
    return scanner.take("Turmite_") ? turmite_of(scanner.rest()) : std::nullopt;
}

} // namespace

std::optional<std::string> turmite_rule_file(std::string_view name) {
    const std::optional<Turmite> turmite = turmite_named(name);
    if (!turmite || turmite->colours < 2 || turmite->states() > max_states) {
        return std::nullopt;
    }
    return fmt::format("@RULE {}\n\nEach ant paints its square, turns and steps forward. Ants that "
                       "meet on a square vanish.\n\n{}{}{}",
                       turmite->name, transitions_of(*turmite), style_of(*turmite),
                       icons_of(*turmite));
}

} // namespace tessera

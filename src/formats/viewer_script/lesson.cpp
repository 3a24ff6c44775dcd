#include "formats/viewer_script/lesson.hpp"

#include "formats/text/lines.hpp"
#include "formats/viewer_script/script_frame.hpp"
#include "formats/viewer_script/viewer_script.hpp"

#include <charconv>
#include <limits>

namespace tessera {
namespace {

using ScriptCommand = ViewerScript::Command;

/// LifeViewer would complain of commands that it lacks, so these are a comment of their own.
constexpr std::string_view overlays_heading = "Tessera shows:";
constexpr std::string_view counts_overlay = " counts";
constexpr std::string_view forecasts_overlay = " changes";

/// The most that LifeViewer reads, which stands for no limit.
constexpr double fastest_written_speed = std::numeric_limits<std::int32_t>::max();

/// LifeViewer's themes in the order of their numbers, each with the nearest of ours.
constexpr auto nearest_themes = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"mono", "Ink"},      {"blues", "Aurora"},       {"fire", "Ember"},
     {"poison", "Forest"}, {"yellow", "Beacon"},      {"gray", "Ink"},
     {"inverse", "Paper"}, {"day", "Paper"},          {"occupied", "Ink"},
     {"red", "Ember"},     {"lifehistory", "Forest"}, {"generations", "Ember"},
     {"golly", "Ink"},     {"mcell", "Beacon"},       {"catagolue", "Paper"},
     {"caterer", "Ink"},   {"life32", "Paper"},       {"margolus", "Beacon"},
     {"pca", "Ink"},       {"book", "Paper"}});

/// The commonest of the web's names.
constexpr auto colour_names = std::to_array<std::pair<std::string_view, std::uint32_t>>(
    {{"black", 0x000000},    {"white", 0xFFFFFF},   {"gray", 0x808080},
     {"grey", 0x808080},     {"silver", 0xC0C0C0},  {"lightgray", 0xD3D3D3},
     {"darkgray", 0xA9A9A9}, {"red", 0xFF0000},     {"maroon", 0x800000},
     {"orange", 0xFFA500},   {"gold", 0xFFD700},    {"yellow", 0xFFFF00},
     {"olive", 0x808000},    {"lime", 0x00FF00},    {"green", 0x008000},
     {"teal", 0x008080},     {"cyan", 0x00FFFF},    {"aqua", 0x00FFFF},
     {"blue", 0x0000FF},     {"navy", 0x000080},    {"lightblue", 0xADD8E6},
     {"purple", 0x800080},   {"magenta", 0xFF00FF}, {"fuchsia", 0xFF00FF},
     {"violet", 0xEE82EE},   {"pink", 0xFFC0CB},    {"brown", 0xA52A2A}});

/// Three numbers, `#rrggbb` or a name.
std::optional<std::uint32_t> colour_in(const ScriptCommand& command) {
    const std::string word = to_lower(command.word(1));
    std::uint32_t rgb = 0;
    if (word.size() == 7 && word[0] == '#' &&
        std::from_chars(&word[1], &word[7], rgb, 16).ptr == &word[7]) {
        return rgb;
    }
    for (const auto& [name, value] : colour_names) {
        if (name == word) {
            return value;
        }
    }
    rgb = 0;
    for (std::size_t index = 1; index <= 3; ++index) {
        const std::int64_t channel = command.integer(index).value_or(-1);
        if (channel < 0 || channel > 255) {
            return std::nullopt;
        }
        rgb = rgb << 8U | static_cast<std::uint32_t>(channel);
    }
    return rgb;
}

/// A negative zoom is cells to a pixel.
std::optional<double> zoom_in(const ScriptCommand& command, std::size_t word) {
    const double zoom = command.number(word).value_or(0);
    return zoom == 0 ? std::nullopt : std::optional{zoom < 0 ? -1 / zoom : zoom};
}

std::string zoom_spelling(double zoom) {
    return ViewerScript::spelling(zoom < 1 ? -1 / zoom : zoom);
}

std::optional<Generation> count_in(const ScriptCommand& command) {
    const Generation count = command.integer(0).value_or(0);
    return count > 0 ? std::optional{std::min(count, max_generation)} : std::nullopt;
}

bool sets_colour(const ScriptCommand& command) {
    return command.name == "COLOR" || command.name == "COLOUR";
}

bool colours_cells(std::string_view element) {
    constexpr std::array<std::string_view, 8> elements{"BACKGROUND", "ALIVE", "ALIVERAMP", "DEAD",
                                                       "DEADRAMP",   "DYING", "DYINGRAMP", "GRID"};
    return std::ranges::count(elements, element) > 0 || (!element.empty() && is_digit(element[0]));
}

/// False if the command is not about the look.
bool read_look_command(const ScriptCommand& command, LessonLook& look) {
    const bool on = command.word(0) != "OFF";
    if (command.name == "THEME") {
        for (std::int64_t number = 0; const auto& [name, nearest] : nearest_themes) {
            if (command.integer(0) == number++ || to_lower(command.word(0)) == name) {
                look.theme = nearest;
            }
        }
    } else if (sets_colour(command) && colours_cells(command.word(0))) {
        if (const std::optional<std::uint32_t> rgb = colour_in(command)) {
            look.colours[std::string{command.word(0)}] = *rgb;
        }
    } else if (command.name == "GRID") {
        look.grid_lines = on;
    } else if (command.name == "AUTOFIT") {
        look.follow = on;
    } else if (command.name == "AGESTATES") {
        look.ages = command.integer(0) != 0;
    } else if (command.name == "HISTORYSTATES") {
        look.trails = command.integer(0) != 0;
    } else {
        return false;
    }
    return true;
}

/// False if the command is not about the view that a pattern opens with.
bool read_view_command(const ScriptCommand& command, LessonView& view) {
    if (command.name == "AUTOSTART") {
        view.runs = command.word(0) != "OFF";
    } else if (!command.initial) {
        return false;
    } else if (command.name == "X" || command.name == "Y") {
        (command.name == "X" ? view.x : view.y) = command.number(0);
    } else if (command.name == "ZOOM" || command.name == "Z") {
        view.zoom = zoom_in(command, 0);
    } else if (command.name == "GPS") {
        view.speed = command.number(0) >= fastest_written_speed
                         ? std::numeric_limits<double>::infinity()
                         : command.number(0);
    } else if (command.name == "STEP") {
        view.step = count_in(command);
    } else {
        return read_look_command(command, view.look);
    }
    return true;
}

bool is_label(const ScriptCommand& command) {
    return command.name == "LABEL" && command.number(0) && command.number(1) &&
           zoom_in(command, 2) && command.text.ends_with('"');
}

/// In a string, any run of spaces is one, `\n` breaks the line, and `##` is `#`.
std::string unquoted(std::string_view string) {
    std::string text;
    for (Scanner scanner{trimmed(string.substr(1, string.size() - 2))}; !scanner.done();) {
        if (scanner.rest().starts_with("\\n") && scanner.take("\\n")) {
            text += '\n';
        } else if (scanner.take("##")) {
            text += '#';
        } else {
            text += scanner.take_while(is_space).empty() ? scanner.take_char() : ' ';
        }
    }
    return text;
}

std::string as_script_string(std::string_view text) {
    std::string string = "\"";
    for (const char c : trimmed(text)) {
        switch (c) {
        case '\n':
            string += "\\n";
            break;
        case '#':
            string += "##";
            break;
        case '"':
            string += "”";
            break;
        default:
            string += c;
        }
    }
    return string + '"';
}

std::vector<std::string> view_lines(const LessonView& view) {
    const LessonLook& look = view.look;
    std::string first = "[[";
    const auto add = [&](const char* name, std::optional<double> value) {
        first += value ? fmt::format(" {} {}", name, ViewerScript::spelling(*value)) : "";
    };
    first += view.zoom ? " ZOOM " + zoom_spelling(*view.zoom) : "";
    add("X", view.x);
    add("Y", view.y);
    add("GPS", view.speed ? std::min(*view.speed, fastest_written_speed) : view.speed);
    first += view.step ? fmt::format(" STEP {}", *view.step) : "";
    first += look.grid_lines ? " GRID" : " GRID OFF";
    first += look.follow ? " AUTOFIT" : "";
    first += look.ages ? "" : " AGESTATES 0";
    first += look.trails ? "" : " HISTORYSTATES 0";
    first += view.runs ? " AUTOSTART" : "";
    std::vector<std::string> lines{first + " ]]"};
    for (const auto& [element, rgb] : look.colours) {
        lines.push_back(fmt::format("[[ COLOR {} {} {} {} ]]", element, rgb >> 16U,
                                    rgb >> 8U & 255U, rgb & 255U));
    }
    if (look.neighbour_counts || look.forecasts) {
        lines.push_back(fmt::format("{}{}{}", overlays_heading,
                                    look.neighbour_counts ? counts_overlay : "",
                                    look.forecasts ? forecasts_overlay : ""));
    }
    return lines;
}

bool lists_overlays(std::string_view comment) {
    return comment.starts_with(overlays_heading);
}

} // namespace

Lesson lesson_in(const Description& description) {
    Lesson lesson;
    if (!ViewerScript::is_in(description.comments)) {
        return lesson;
    }
    const ViewerScript script{description.comments};
    LessonView view;
    bool has_view = false;
    LessonLabel label;
    for (const ScriptCommand& command : script.commands()) {
        if (is_label(command)) {
            label.x = command.number(0).value_or(0);
            label.y = command.number(1).value_or(0);
            label.zoom = zoom_in(command, 2).value_or(1);
            label.text = unquoted(command.words.back());
            lesson.labels.push_back(label);
        } else if (command.name == "LABELT") {
            label.first = command.integer(0).value_or(0);
            label.last = command.integer(1).value_or(max_generation);
        } else if (sets_colour(command) && command.word(0) == "LABEL") {
            label.colour = colour_in(command);
        } else if (command.name == "STOP" || command.name == "LOOP") {
            (command.name == "STOP" ? lesson.stop : lesson.loop) = count_in(command);
        } else {
            has_view |= read_view_command(command, view);
        }
    }
    if (const auto overlays = std::ranges::find_if(description.comments, lists_overlays);
        overlays != description.comments.end()) {
        view.look.neighbour_counts = overlays->find(counts_overlay) != std::string::npos;
        view.look.forecasts = overlays->find(forecasts_overlay) != std::string::npos;
    }
    lesson.view = has_view ? std::optional{view} : std::nullopt;
    return lesson;
}

std::string prose_in(const Description& description) {
    ViewerScript script{description.comments};
    for (const std::string_view block : script.blocks()) {
        script.replace(block, "");
    }
    constexpr std::size_t shortest_wrapped = 48;
    std::string prose;
    std::size_t length = 0;
    for (const std::string& line : script.comments()) {
        if (lists_overlays(line) || line == formats::pastes_heading) {
            continue;
        }
        const bool goes_on = std::exchange(length, line.size()) >= shortest_wrapped &&
                             !line.empty() && line[0] >= 'a' && line[0] <= 'z' &&
                             !line.starts_with("http") && !line.starts_with("www.");
        prose += (goes_on ? ' ' : '\n') + line;
    }
    return std::string{trimmed(prose)};
}

void set_view(Description& description, const LessonView& view) {
    std::vector<std::string>& comments = description.comments;
    std::erase_if(comments, lists_overlays);
    ViewerScript script{comments};
    for (const ScriptCommand& command : script.commands()) {
        if (LessonView old; read_view_command(command, old)) {
            script.replace(command.text, "");
        }
    }
    comments = script.comments();
    // It goes before any waypoint.
    const auto first_script = std::ranges::find_if(comments, [](const std::string& line) {
        return line.find("[[") != std::string::npos || line == formats::pastes_heading;
    });
    const std::vector<std::string> lines = view_lines(view);
    comments.insert(first_script, lines.begin(), lines.end());
}

void set_label(Description& description, std::size_t index, const LessonLabel& label) {
    const std::string written =
        trimmed(label.text).empty()
            ? ""
            : fmt::format("LABEL {} {} {} {}", ViewerScript::spelling(label.x),
                          ViewerScript::spelling(label.y), zoom_spelling(label.zoom),
                          as_script_string(label.text));
    ViewerScript script{description.comments};
    bool timed = false;
    for (const ScriptCommand& command : script.commands()) {
        if (is_label(command) && index-- == 0) {
            script.replace(command.text, written);
            description.comments = script.comments();
            return;
        }
        timed = command.name == "LABELT" ? command.integer(0).has_value() : timed;
    }
    if (!written.empty()) {
        description.comments.push_back(
            fmt::format("[[ {}{} ]]", timed ? "LABELT ALL " : "", written));
    }
}

} // namespace tessera

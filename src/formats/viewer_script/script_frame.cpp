#include "formats/viewer_script/script_frame.hpp"

#include "formats/text/unwrap.hpp"
#include "formats/viewer_script/lesson.hpp"
#include "formats/viewer_script/paste_commands.hpp"
#include "support/error.hpp"
#include "support/scanner.hpp"

#include <algorithm>
#include <array>

namespace tessera {
namespace formats {
namespace {

void shift_place(ViewerScript& script, const ViewerScript::Command& command, std::size_t word,
                 Coordinate by) {
    if (const std::optional<double> value = command.number(word); value && by != 0) {
        script.replace(command.word(word),
                       ViewerScript::spelling(*value + static_cast<double>(by)));
    }
}

void shift_time(ViewerScript& script, const ViewerScript::Command& command, std::size_t word,
                Generation by, const char* if_past) {
    if (const std::optional<Generation> value = command.integer(word); value && by != 0) {
        const Generation latest = max_generation - std::max<Generation>(by, 0);
        const Generation time = std::clamp<Generation>(*value, 0, latest) + by;
        script.replace(command.word(word), time > 0 ? std::to_string(time) : if_past);
    }
}

/// Moves the places and the generations of the commands for the view, forwards or back.
void shift_view(ViewerScript& script, const ScriptFrame& frame, Generation start, int way) {
    for (const ViewerScript::Command& command : script.commands()) {
        if (command.name == "X" || command.name == "Y") {
            shift_place(script, command, 0,
                        (command.name == "X" ? frame.camera.x : frame.camera.y) * way);
        } else if (command.name == "LABEL") {
            shift_place(script, command, 0, frame.labels.x * way);
            shift_place(script, command, 1, frame.labels.y * way);
        } else if (command.name == "STOP" || command.name == "LOOP") {
            shift_time(script, command, 0, start * way, "OFF");
        } else if (command.name == "LABELT") {
            shift_time(script, command, 0, start * way, "0");
            shift_time(script, command, 1, start * way, "0");
        }
    }
}

/// What is left of the pastes after a generation, moved in space and in time.
std::vector<ScriptedPaste> pastes_after(const std::vector<ScriptedPaste>& pastes, Generation past,
                                        Point offset, Generation delay) {
    const auto delayed = [&](Generation time) {
        return time == max_generation ? time : time + std::min(delay, max_generation - time);
    };
    std::vector<ScriptedPaste> later;
    for (const ScriptedPaste& paste : pastes) {
        if (std::optional<ScriptedPaste> rest = paste.after(past)) {
            rest->offset = rest->offset + offset;
            rest->first = delayed(rest->first);
            rest->last = delayed(rest->last);
            later.push_back(*rest);
        }
    }
    return later;
}

/// The lines from the heading to the end of its script.
std::span<const std::string> lines_of_pastes(const std::vector<std::string>& comments) {
    const auto heading = std::ranges::find(comments, pastes_heading);
    const auto last = std::find(heading, comments.end(), "]]");
    return {heading, last == comments.end() ? heading : last + 1};
}

/// Web pages put no-break spaces and minus signs into a script. Its strings stay as they are.
void make_scripts_plain(std::vector<std::string>& comments) {
    for (bool in_script = false; std::string & line : comments) {
        const std::string whole = without_typography(line) + ' ';
        const std::size_t opening = whole.rfind("[[ ");
        if (!in_script && opening == std::string::npos) {
            continue;
        }
        in_script =
            whole.find("]]", opening != std::string::npos ? opening : 0) == std::string::npos;
        std::string plain;
        bool quoted = false;
        for (std::string_view rest = line; !rest.empty(); quoted = !quoted) {
            const std::string_view part = rest.substr(0, std::min(rest.find('"'), rest.size()) + 1);
            plain += quoted ? std::string{part} : without_typography(part);
            rest.remove_prefix(part.size());
        }
        line = std::move(plain);
    }
}

void notice_unsupported(const ViewerScript& script, std::vector<std::string>& notices) {
    for (const ViewerScript::Command& command : script.commands()) {
        if (!command.words.empty() && command.words.back().starts_with('"') &&
            !command.words.back().ends_with('"')) {
            notices.push_back(fmt::format("the script's {} has no closing quote, so all after it "
                                          "was skipped",
                                          quoted_excerpt(command.words.back())));
        }
    }
    constexpr std::array<std::string_view, 5> change_cells{"RANDOMIZE", "RANDOMIZE2", "KILLGLIDERS",
                                                           "REVERSESTART", "STARTFROM"};
    for (const std::string_view name : change_cells) {
        if (std::ranges::count(script.commands(), name, &ViewerScript::Command::name) > 0) {
            notices.push_back(fmt::format(
                "the script's {} is not supported, so the cells may differ from LifeViewer's",
                name));
        }
    }
}

} // namespace

ScriptFrame::ScriptFrame(const Grid& grid, Point origin, Point size)
    : pastes{origin}, labels{origin}, camera{origin + Point{size.x / 2, size.y / 2}} {
    if (grid != Grid{}) {
        pastes = origin - camera;
        labels = camera = {};
    }
}

void take_up_script(Pattern& pattern, ScriptFrame frame, Marking written,
                    std::vector<std::string>& notices) {
    std::vector<std::string>& comments = pattern.description.comments;
    if (!ViewerScript::is_in(comments)) {
        return;
    }
    std::erase(comments, pastes_heading);
    make_scripts_plain(comments);
    ViewerScript script{comments};
    notice_unsupported(script, notices);
    const std::vector<ScriptedPaste> pastes = read_pastes(script, pattern.rule, written, notices);
    shift_view(script, frame, pattern.generation, 1);
    for (const ViewerScript::Command& command : script.commands()) {
        // These move the file's cells, and not the pastes.
        const bool offsets = command.name == "XOFFSET" || command.name == "YOFFSET";
        if (offsets) {
            (command.name == "XOFFSET" ? frame.pastes.x : frame.pastes.y) -=
                std::clamp(command.integer(0).value_or(0), -max_grid_side, max_grid_side);
        }
        if (!pastes.empty() && (offsets || is_paste_command(command.name))) {
            script.replace(command.text, "");
        }
    }
    comments = script.comments();

    for (const ScriptedPaste& paste : pastes_after(pastes, -1, frame.pastes, 0)) {
        if (paste.first == 0) {
            paste.apply(pattern.cells, pattern.rule, pattern.grid);
        }
    }
    if (!pastes.empty()) {
        comments.emplace_back(pastes_heading);
        const auto later = pastes_after(pastes, 0, frame.pastes, pattern.generation);
        std::ranges::move(write_pastes(later, pattern.rule), std::back_inserter(comments));
    }
}

std::optional<std::vector<std::string>> comments_for_file(const Pattern& pattern) {
    const std::vector<std::string>& all = pattern.description.comments;
    if (!ViewerScript::is_in(all)) {
        return std::nullopt;
    }
    const Rect bounds = pattern.cells.bounds();
    const ScriptFrame frame{pattern.grid, {}, {bounds.width, bounds.height}};
    std::vector<std::string> comments = all;
    if (const std::span<const std::string> lines = lines_of_pastes(all); !lines.empty()) {
        const auto first = comments.begin() + (lines.data() - all.data());
        comments.erase(first, first + std::ssize(lines));
    }
    ViewerScript script{comments};
    shift_view(script, frame, pattern.generation, -1);
    comments = script.comments();
    if (const auto later = pastes_after(pastes_to_come(pattern.description, pattern.rule).pastes(),
                                        pattern.generation, -frame.pastes, -pattern.generation);
        !later.empty()) {
        std::ranges::move(write_pastes(later, pattern.rule), std::back_inserter(comments));
    }
    return comments;
}

} // namespace formats

bool had_pastes(const Description& description) {
    return !formats::lines_of_pastes(description.comments).empty();
}

Description colours_alone(const Description& description) {
    Description rest;
    if (const auto view = lesson_in(description).view; view && !view->look.colours.empty()) {
        set_view(rest, {.look = view->look});
    }
    return rest;
}

PasteSchedule pastes_to_come(const Description& description, const Rule& rule) try {
    // Whatever was wrong with a file's script has been said when it was read.
    std::vector<std::string> notices;
    return PasteSchedule{formats::read_pastes(
        ViewerScript{formats::lines_of_pastes(description.comments)}, rule, rule.marking, notices)};
} catch (const InputError&) {
    return {};
}

} // namespace tessera

#include "formats/readers.hpp"
#include "formats/writers.hpp"
#include "rules/rule_text.hpp"

namespace tessera::formats {
namespace {

/// The format has only comments, so these labels carry the rest. Other programs ignore them.
void read_bang_line(std::string_view text, PatternBuilder& builder) {
    Scanner scanner{text};
    if (scanner.take("Rule:")) {
        builder.rule = trimmed(scanner.rest());
    } else if (scanner.take("Generation:")) {
        builder.set_generation(scanner.rest());
    } else if (const auto at =
                   scanner.take("Position:") ? as_point(scanner.rest()) : std::nullopt) {
        builder.position = at;
    } else {
        builder.add_labelled_comment(text);
    }
}

std::size_t indentation_of(std::string_view line) {
    return line.find_first_not_of(" \t");
}

/// How many spaces in front of the rows are not cells. Where dots are the dead cells, all are.
std::size_t picture_margin(std::string_view text) {
    std::size_t margin = std::string_view::npos;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        if (is_remark(trimmed(line))) {
            continue;
        }
        if (line.find('.') != std::string_view::npos) {
            return std::string_view::npos;
        }
        margin = std::min(margin, indentation_of(line));
    }
    return margin;
}

} // namespace

bool is_dblife_command(std::string_view line) {
    return line.find_first_not_of("0123456789hjklyubnHJKLYUBN@!") == std::string_view::npos &&
           line.find('@') != std::string_view::npos;
}

void read_plaintext(std::string_view text, PatternBuilder& builder) {
    const std::size_t margin = picture_margin(text);
    Coordinate y = 0;
    while (!text.empty()) {
        std::string_view line = take_line(text);
        if (is_remark(trimmed(line))) {
            read_bang_line(trimmed(line).substr(1), builder);
        } else if (!trimmed(line).empty() && !is_dblife_command(trimmed(line))) {
            if (line.find('$') != std::string_view::npos) {
                builder.notice("as in Golly, each $ in this picture is ten dead cells; if it ends "
                               "a row, put ! after the last cell");
            }
            line = line.substr(0, line.find_last_not_of(" \t") + 1);
            read_dotted_row(line.substr(std::min(margin, indentation_of(line))), {0, y++},
                            builder.cells);
        } else if (y > 0) {
            ++y;
        }
    }
}

std::string write_plaintext(const Pattern& pattern) {
    const Rect bounds = pattern.cells.bounds();
    std::string text = write_description(pattern.description, {"!Name:", "!Author:", "!"});
    if (pattern.rule != Rule{} || pattern.grid != Grid{}) {
        text += fmt::format("!Rule: {}\n", to_string(pattern.rule, pattern.grid));
    }
    text += write_table(pattern.rule, plaintext_table_mark);
    if (bounds.origin() != Point{} || pattern.grid != Grid{}) {
        text += fmt::format("!Position: {},{}\n", bounds.x, bounds.y);
    }
    if (pattern.generation != 0) {
        text += fmt::format("!Generation: {}\n", pattern.generation);
    }

    const auto width = static_cast<std::size_t>(std::max<Coordinate>(bounds.width, 1));
    const auto height = static_cast<std::size_t>(std::max<Coordinate>(bounds.height, 1));
    require_readable_size(
        text.size() + static_cast<std::uint64_t>(std::min(bounds.expanded(1).rough_area(), 1e18)));
    const std::size_t top = text.size();
    for (std::size_t row = 0; row < height; ++row) {
        text.append(width, '.') += '\n';
    }
    pattern.cells.for_each_run([&](const Run& run) {
        const Point at = run.start - bounds.origin();
        const auto length = static_cast<std::size_t>(run.length);
        text.replace(top + static_cast<std::size_t>(at.y * (bounds.width + 1) + at.x), length,
                     length, 'O');
    });
    return text;
}

} // namespace tessera::formats

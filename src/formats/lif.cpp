#include "formats/readers.hpp"
#include "formats/writers.hpp"
#include "rules/rule_text.hpp"

#include <fmt/format.h>

namespace tessera::formats {
namespace {

/// Reads a `#` line. Gives the corner of a new block of rows, if the line starts one.
std::optional<Point> read_lif_directive(std::string_view line, PatternBuilder& builder) {
    Scanner scanner{line};
    if (scanner.take("#P") && !is_letter(scanner.peek())) {
        const std::optional<Point> corner = scanner.done() ? Point{} : as_point(scanner.rest());
        if (!corner) {
            throw TextError{line, "#P needs a column and a row, as in #P -1 -1"};
        }
        return corner;
    }
    scanner = Scanner{line};
    if (scanner.take("#R ") || scanner.take("#R\t")) {
        builder.rule = trimmed(scanner.rest());
    } else if (scanner.take("#G ")) {
        builder.set_generation(scanner.rest());
    } else if (scanner.take("#D") || scanner.take("#C")) {
        builder.add_labelled_comment(scanner.rest());
    } else if (!begins(line, "#Life") && to_lower(line) != "#n") { // A bare #N is "normal rules".
        builder.add_tagged_comment(line);
    }
    return std::nullopt;
}

} // namespace

void read_lif(std::string_view text, PatternBuilder& builder) {
    builder.position = Point{};
    Point row_start;
    while (!text.empty()) {
        const std::string_view line = trimmed(take_line(text));
        if (line.empty()) {
            continue;
        }
        if (line.starts_with('#')) {
            row_start = read_lif_directive(line, builder).value_or(row_start);
        } else if (!Scanner{line}.take_signed()) {
            read_dotted_row(line, row_start, builder.cells);
            ++row_start.y;
        } else if (const std::optional<Point> cell = as_point(line)) {
            builder.cells.add({*cell, 1, 1}, line);
        } else {
            throw TextError{line, "{} is not a cell; Life 1.06 has a column and a row on each line",
                            quoted_excerpt(line)};
        }
    }
}

std::string write_life_106(const Pattern& pattern) {
    std::string text =
        "#Life 1.06\n" + write_description(pattern.description, {"#D Name:", "#D Author:", "#D"});
    if (pattern.rule != Rule{} || pattern.grid != Grid{}) {
        text += fmt::format("#R {}\n", to_string(pattern.rule, pattern.grid));
    }
    text += write_table(pattern.rule, table_mark);
    if (pattern.generation != 0) {
        text += fmt::format("#G {}\n", pattern.generation);
    }
    pattern.cells.for_each_cell([&](Point cell, State /*state*/) {
        fmt::format_to(std::back_inserter(text), "{} {}\n", cell.x, cell.y);
        require_readable_size(text.size());
    });
    return text;
}

} // namespace tessera::formats

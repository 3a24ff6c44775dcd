#include "formats/imports/imports.hpp"
#include "formats/imports/sheet_rows.hpp"

#include <algorithm>
#include <functional>
#include <span>

namespace tessera::formats {
namespace {

/// What kind of sheet it is shows in this many rows.
constexpr std::size_t sampled_rows = 200;

bool is_numeric(std::string_view field) {
    return !field.empty() && field.find_first_not_of("0123456789+-.,") == std::string_view::npos;
}

bool is_blank(const SheetRow& row) {
    return std::ranges::all_of(row.fields, &std::string_view::empty);
}

/// Titles and the names of columns have words in them.
bool is_data(const SheetRow& row) {
    return !is_blank(row) && std::ranges::all_of(row.fields, [](std::string_view field) {
        return is_numeric(field) || integer_in(field) || state_in(field);
    });
}

/// The rows of plaintext and of dblife are left to their own reader.
bool is_picture_row(const SheetRow& row) {
    const std::string_view line = trimmed(row.line);
    return std::ranges::all_of(line, is_digit) || std::ranges::none_of(line, [](char c) {
               return is_letter(c) || is_digit(c) || c == '*';
           });
}

/// The first rows, from the first that holds data.
std::vector<SheetRow> sample_of(SheetRows rows) {
    constexpr int most_titles = 20;
    std::vector<SheetRow> sample;
    for (int titles = 0; titles < most_titles && sample.size() < sampled_rows;) {
        std::optional<SheetRow> row = rows.next();
        if (!row) {
            break;
        }
        if (is_blank(*row)) {
            continue;
        }
        if (sample.empty() && !is_data(*row)) {
            ++titles;
        } else {
            sample.push_back(*std::move(row));
        }
    }
    return sample;
}

std::optional<Point> pair_in(const SheetRow& row) {
    const std::vector<std::string_view>& fields = row.fields;
    const auto x = fields.size() >= 2 ? integer_in(fields[0]) : std::nullopt;
    const auto y = x ? integer_in(fields[1]) : std::nullopt;
    return y && std::all_of(fields.begin() + 2, fields.end(), std::mem_fn(&std::string_view::empty))
               ? std::optional{Point{*x, *y}}
               : std::nullopt;
}

/// Two numbers a line are coordinates, unless they are zeros and ones of a wider sheet.
bool lists_pairs(const std::vector<SheetRow>& sample) {
    const auto could_be_cells = [](const SheetRow& row) {
        return row.fields.size() > 2 && std::ranges::all_of(row.fields, [](std::string_view field) {
                   return state_in(field).value_or(2) <= 1;
               });
    };
    const auto pairs = std::ranges::count_if(sample, [](const SheetRow& row) {
        return row.fields.size() == 2 ? is_numeric(row.fields[0]) : pair_in(row).has_value();
    });
    return (pairs == std::ssize(sample) ||
            (sample.front().fields.size() == 2 && 2 * pairs > std::ssize(sample))) &&
           !std::ranges::all_of(sample, could_be_cells);
}

/// Reads the rows above the data, and gives the last of them that is not blank.
SheetRow read_titles(SheetRows& rows, std::string_view first_data, PatternBuilder& builder) {
    SheetRow last;
    for (SheetRows ahead = rows;; rows = ahead) {
        const SheetRow row = *ahead.next();
        if (row.line.data() == first_data.data()) {
            return last;
        }
        const auto filled =
            std::ranges::count_if(row.fields, std::not_fn(&std::string_view::empty));
        if (filled == 0) {
            continue;
        }
        const std::string_view title =
            filled == 1 ? std::ranges::max(row.fields) : trimmed(row.line);
        if (!begins(title, "sep=")) {
            builder.add_comment(title);
            builder.notice("the rows above the cells were read as comments");
        }
        last = row;
    }
}

void read_pairs(SheetRows& rows, const SheetRow& heading, PatternBuilder& builder) {
    const std::string first = heading.fields.size() >= 2 ? to_lower(heading.fields.front()) : "";
    const bool row_first = first == "y" || first.starts_with("row");
    int count = 0;
    while (const std::optional<SheetRow> row = rows.next()) {
        const std::optional<Point> pair = pair_in(*row);
        if (!pair && !is_blank(*row)) {
            throw TextError{row->line,
                            "{} is not a cell; a list of cells has two whole numbers on each line",
                            quoted_excerpt(row->line)};
        }
        if (pair) {
            const Point cell = row_first ? Point{pair->y, pair->x} : *pair;
            CellCollector::require_within_reach({cell.x, cell.y, 1, 1}, row->line);
            builder.cells.add({cell, 1, 1}, row->line);
            ++count;
        }
    }
    builder.position = Point{};
    if (count > 1 && Rect{0, 0, 2, 2}.contains(builder.cells.bounds())) {
        builder.notice(
            "two numbers a line were read as a column and a row; for a grid, add a third column");
    }
}

/// Whether fields count up from 0 or 1, as the numbers of columns and rows do.
bool counts_up(const std::vector<std::string_view>& fields) {
    const std::int64_t first = fields.size() >= 3 ? integer_in(fields.front()).value_or(-1) : -1;
    return (first == 0 || first == 1) &&
           std::ranges::all_of(fields, [&](const std::string_view& field) {
               return integer_in(field) == first + (&field - fields.data());
           });
}

void read_grid(SheetRows& rows, const std::vector<SheetRow>& sample, PatternBuilder& builder) {
    // Where there are only two states, 0,1,2,... can only number the columns, or the rows.
    const bool may_have_labels = !builder.expects_many_states && !rows.by_character();
    const std::vector<std::string_view>& top = sample.front().fields;
    const bool numbers_columns =
        may_have_labels && sample.size() > 1 &&
        counts_up({top.begin() + (top.front().empty() ? 1 : 0), top.end()});
    std::vector<std::string_view> left;
    for (const SheetRow& row : std::span{sample}.subspan(numbers_columns ? 1 : 0)) {
        left.push_back(row.fields.front());
    }
    const std::size_t first_column = may_have_labels && counts_up(left) ? 1 : 0;
    if (numbers_columns || first_column > 0) {
        builder.notice("the numbers of the columns or rows were left out");
    }
    if (numbers_columns) {
        static_cast<void>(rows.next());
    }
    // Digits spell out their dead cells, so among them a blank line is no row.
    const bool skips_blanks = rows.by_character() && is_digit(trimmed(sample.front().line).front());
    for (Coordinate y = 0; const std::optional<SheetRow> row = rows.next();) {
        for (std::size_t column = first_column; column < row->fields.size(); ++column) {
            const std::string_view field = row->fields[column];
            const std::optional<int> state = state_in(field);
            if (!state) {
                throw TextError{
                    field, "{} is not a state; a grid has 0 or nothing for dead and 1 for alive",
                    is_numeric(field) && field.size() < 20 ? std::string{field}
                                                           : quoted_excerpt(field)};
            }
            if (*state != 0) {
                builder.cells.add({{static_cast<Coordinate>(column - first_column), y},
                                   1,
                                   static_cast<State>(*state)},
                                  field);
            }
        }
        y += skips_blanks && is_blank(*row) ? 0 : 1;
    }
}

} // namespace

bool is_sheet(std::string_view text) {
    const SheetRows rows{text};
    const std::vector<SheetRow> sample = sample_of(rows);
    const auto fitting = std::ranges::count_if(sample, [&](const SheetRow& row) {
        return is_data(row) && (!rows.by_character() || is_picture_row(row));
    });
    // Plaintext has dots, stars and letters, with spaces for dead cells or for gaps.
    const auto is_plaintext = [](const SheetRow& row) {
        return trimmed(row.line).find_first_not_of(".*OoXx ") == std::string_view::npos;
    };
    const auto is_runs = [](const SheetRow& row) {
        return row.line.find_first_of("$!") != std::string_view::npos;
    };
    return 2 * fitting >= std::ssize(sample) && !std::ranges::all_of(sample, is_plaintext) &&
           std::ranges::none_of(sample, is_runs) &&
           (!rows.by_character() || std::ranges::none_of(sample, [](const SheetRow& row) {
               return row.line.find_first_of("*Oo") != std::string_view::npos;
           }));
}

void read_sheet(std::string_view text, PatternBuilder& builder) {
    SheetRows rows{text};
    const std::vector<SheetRow> sample = sample_of(rows);
    const SheetRow heading = read_titles(rows, sample.front().line, builder);
    if (!rows.by_character() && lists_pairs(sample)) {
        read_pairs(rows, heading, builder);
    } else {
        read_grid(rows, sample, builder);
    }
}

} // namespace tessera::formats

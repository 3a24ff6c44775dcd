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

/// A row that is mostly numbers, and as long as the data below it, is damaged data and no title.
bool is_like(const SheetRow& row, const SheetRow& data) {
    return row.fields.size() == data.fields.size() &&
           2 * std::ranges::count_if(row.fields, is_numeric) >= std::ssize(row.fields);
}

/// Which columns a heading such as `x,y` or `row,column,state` names.
struct CoordinateColumns {
    std::size_t x = 0;
    std::size_t y = 1;
    std::optional<std::size_t> state;
};

std::optional<CoordinateColumns> coordinates_under(const SheetRow& heading) {
    const auto column = [&](std::initializer_list<std::string_view> names) {
        const auto found = std::ranges::find_if(heading.fields, [&](std::string_view field) {
            return std::ranges::count(names, to_lower(field)) > 0;
        });
        return found != heading.fields.end()
                   ? std::optional{static_cast<std::size_t>(found - heading.fields.begin())}
                   : std::nullopt;
    };
    const auto x = column({"x", "col", "column"});
    const auto y = column({"y", "row"});
    // A sheet's own letters for its columns get as far as X and Y too.
    if (!x || !y || column({"w"})) {
        return std::nullopt;
    }
    return CoordinateColumns{*x, *y, column({"state", "value", "alive"})};
}

struct Sample {
    /// The first rows that are not blank, from the first that holds data.
    std::vector<SheetRow> rows;
    std::optional<CoordinateColumns> named_columns;
};

Sample sample_of(SheetRows rows) {
    constexpr std::size_t most_titles = 20;
    Sample sample;
    std::vector<SheetRow> titles;
    while (titles.size() < most_titles && sample.rows.size() < sampled_rows) {
        std::optional<SheetRow> row = rows.next();
        if (!row) {
            break;
        }
        if (is_blank(*row)) {
            continue;
        }
        if (sample.rows.empty() && !sample.named_columns && !is_data(*row)) {
            sample.named_columns = rows.by_character() ? std::nullopt : coordinates_under(*row);
            titles.push_back(*std::move(row));
        } else {
            sample.rows.push_back(*std::move(row));
        }
    }
    for (; !titles.empty() && !sample.rows.empty() && is_like(titles.back(), sample.rows.front());
         titles.pop_back()) {
        sample.rows.insert(sample.rows.begin(), titles.back());
    }
    return sample;
}

/// Empty if the row is too short.
std::string_view field_of(const SheetRow& row, std::size_t column) {
    return column < row.fields.size() ? row.fields[column] : std::string_view{};
}

bool is_pair(const SheetRow& row) {
    return integer_in(field_of(row, 0)) && integer_in(field_of(row, 1)) &&
           std::all_of(row.fields.begin() + 2, row.fields.end(),
                       std::mem_fn(&std::string_view::empty));
}

/// Two numbers a line are coordinates, unless they are zeros and ones of a wider sheet.
bool lists_pairs(const std::vector<SheetRow>& sample) {
    const auto could_be_cells = [](const SheetRow& row) {
        return row.fields.size() > 2 && std::ranges::all_of(row.fields, [](std::string_view field) {
                   return state_in(field).value_or(2) <= 1;
               });
    };
    const auto pairs = std::ranges::count_if(sample, [](const SheetRow& row) {
        return row.fields.size() == 2 ? is_numeric(row.fields[0]) : is_pair(row);
    });
    return (pairs == std::ssize(sample) ||
            (sample.front().fields.size() == 2 && 2 * pairs > std::ssize(sample))) &&
           !std::ranges::all_of(sample, could_be_cells);
}

/// Reads the rows above the data.
void read_titles(SheetRows& rows, std::string_view first_data, PatternBuilder& builder) {

    for (SheetRows ahead = rows;; rows = ahead) {
        const SheetRow row = *ahead.next();
        if (row.line.data() == first_data.data()) {
            return;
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
    }
}

void read_pairs(SheetRows& rows, const std::optional<CoordinateColumns>& named,
                PatternBuilder& builder) {
    const CoordinateColumns columns = named.value_or(CoordinateColumns{});
    int count = 0;
    while (const std::optional<SheetRow> row = rows.next()) {
        if (is_blank(*row)) {
            continue;
        }
        const std::optional<Coordinate> x = integer_in(field_of(*row, columns.x));
        const std::optional<Coordinate> y = integer_in(field_of(*row, columns.y));
        const std::optional<int> state =
            columns.state ? state_in(field_of(*row, *columns.state)) : 1;
        if (!x || !y || !state || !(named || is_pair(*row))) {
            throw TextError{row->line,
                            "{} is not a cell; a list of cells has two whole numbers on each line",
                            quoted_excerpt(row->line)};
        }
        CellCollector::require_within_reach({*x, *y, 1, 1}, row->line);
        if (*state != 0) {
            builder.cells.add({{*x, *y}, 1, static_cast<State>(*state)}, row->line);
        }
        ++count;
    }
    builder.position = Point{};
    if (!named && count > 1 && Rect{0, 0, 2, 2}.contains(builder.cells.bounds())) {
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

void read_states(std::span<const std::string_view> fields, Coordinate y, CellCollector& cells) {
    for (Point cell{0, y}; const std::string_view field : fields) {
        const std::optional<int> state = state_in(field);
        if (!state) {
            throw TextError{field,
                            "{} is not a state; a grid has 0 or nothing for dead and 1 for alive",
                            is_numeric(field) && field.size() < 20 ? std::string{field}
                                                                   : quoted_excerpt(field)};
        }
        if (*state != 0) {
            cells.add({cell, 1, static_cast<State>(*state)}, field);
        }
        ++cell.x;
    }
}

void read_grid(SheetRows& rows, const std::vector<SheetRow>& sample, PatternBuilder& builder) {
    // Where there are only two states, 0,1,2,... can only number the columns, or the rows.
    const bool may_have_labels = builder.expected_rule.states == 2 && !rows.by_character();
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
        read_states(std::span{row->fields}.subspan(first_column), y, builder.cells);
        y += skips_blanks && is_blank(*row) ? 0 : 1;
    }
}

} // namespace

bool is_sheet(std::string_view text) {
    const SheetRows rows{text};
    const auto [sample, named_columns] = sample_of(rows);
    if (named_columns) {
        return !sample.empty();
    }
    const auto fitting = std::ranges::count_if(sample, [&](const SheetRow& row) {
        return is_data(row) && (!rows.by_character() || is_picture_row(row));
    });
    // Plaintext has dots, stars and letters, with spaces for dead cells or for gaps.
    const auto is_plaintext = [](const SheetRow& row) {
        return trimmed(row.line).find_first_not_of(".*OoXx ") == std::string_view::npos;
    };
    const auto is_runs = [](const SheetRow& row) {
        return row.line.find_first_of("$!") != std::string_view::npos &&
               std::ranges::none_of(row.fields, starts_with_formula_error);
    };
    return 2 * fitting >= std::ssize(sample) && !std::ranges::all_of(sample, is_plaintext) &&
           std::ranges::none_of(sample, is_runs) &&
           (!rows.by_character() || std::ranges::none_of(sample, [](const SheetRow& row) {
               return row.line.find_first_of("*Oo") != std::string_view::npos;
           }));
}

void read_sheet(std::string_view text, PatternBuilder& builder) {
    SheetRows rows{text};
    const auto [sample, named_columns] = sample_of(rows);
    read_titles(rows, sample.front().line, builder);
    if (named_columns || (!rows.by_character() && lists_pairs(sample))) {
        read_pairs(rows, named_columns, builder);
    } else {
        read_grid(rows, sample, builder);
    }
}

} // namespace tessera::formats

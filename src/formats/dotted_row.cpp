#include "formats/readers.hpp"

namespace tessera::formats {

void read_dotted_row(std::string_view row, Point start, CellCollector& cells) {
    const bool dotted = row.find('.') != std::string_view::npos;
    for (Scanner scanner{row}; !scanner.done();) {
        const std::string_view place = scanner.rest();
        const Coordinate count = scanner.take_unsigned().value_or(1);
        const char cell = to_lower(scanner.take_char());
        if (count == 0 || count > max_grid_side || cell == '\0') {
            throw TextError{place, "{} is not a row of cells; use . for dead and O or * for alive",
                            quoted_excerpt(place)};
        }
        if (cell == 'o' || cell == '*' || cell == 'x') {
            cells.add({start, count, 1}, place);
        } else if (cell == '$') {
            start.x += 9 * count;
        } else if (cell == ' ' && dotted) {
            throw TextError{place, "a space among dots may be a dead cell or only a gap; replace "
                                   "it with . or remove it"};
        } else if (cell != '.' && cell != ' ') {
            throw TextError{place, "{} is not a cell; use . for dead and O or * for alive",
                            quoted_character(place)};
        }
        start.x += count;
    }
}

} // namespace tessera::formats

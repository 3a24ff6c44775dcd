#include "formats/readers.hpp"

namespace tessera::formats {
namespace {

constexpr Coordinate strip_height = 5;

/// A Catagolue address has the code after this, and the rule after the code.
std::string_view without_address(std::string_view line) {
    constexpr std::string_view folder = "/object/";
    const std::size_t start = line.find(folder);
    return start == std::string_view::npos ? line : line.substr(start + folder.size());
}

int base36_value(std::string_view place) {
    const char digit = to_lower(Scanner{place}.peek());
    if (!is_digit(digit) && !is_letter(digit)) {
        throw TextError{place, "{}; after its prefix an apgcode has only digits and letters",
                        place.empty() ? "the code stops after a y"
                                      : quoted_character(place) + " does not belong here"};
    }
    return is_digit(digit) ? digit - '0' : digit - 'a' + 10;
}

/// Gives the population.
std::int64_t read_strips(Scanner scanner, CellCollector& cells) {
    std::int64_t population = 0;
    Point at;
    for (; !scanner.done(); scanner.skip_spaces()) {
        const std::string_view place = scanner.rest();
        if (scanner.take("_")) {
            throw TextError{place, "apgcodes with more than two states are not supported; copy the "
                                   "object's RLE instead"};
        }
        const int column = base36_value(place);
        const char digit = to_lower(scanner.take_char());
        if (digit == 'z') {
            at = {0, at.y + strip_height};
        } else if (digit == 'y') {
            scanner.skip_spaces();
            at.x += 4 + base36_value(scanner.rest());
            scanner.take_char();
        } else if (digit == 'w' || digit == 'x') {
            at.x += digit == 'w' ? 2 : 3;
        } else {
            for (Coordinate row = 0; row < strip_height; ++row) {
                if (((column >> row) & 1) != 0) {
                    cells.add({at + Point{0, row}, 1, 1}, place);
                    ++population;
                }
            }
            ++at.x;
        }
    }
    return population;
}

} // namespace

bool is_apgcode(std::string_view line) {
    Scanner scanner{without_address(line)};
    if (scanner.take("ov_") || scanner.take("zz_")) {
        return true;
    }
    return (scanner.take("xs") || scanner.take("xp") || scanner.take("xq") || scanner.take("yl")) &&
           scanner.take_unsigned() && scanner.take("_");
}

void read_apgcode(std::string_view text, PatternBuilder& builder) {
    for (text = trimmed(text); is_remark(text); text = trimmed(text)) {
        builder.add_tagged_comment(take_line(text));
    }
    Scanner address{without_address(text)};
    const std::string_view code = address.take_while([](char c) { return c != '/'; });
    if (address.take("/") && !address.done()) {
        builder.rule = address.take_while([](char c) { return c != '/'; });
    }

    Scanner scanner{code};
    const bool still = scanner.take("xs");
    if (!still && !scanner.take("xp") && !scanner.take("xq")) {
        throw TextError{code,
                        "the apgcode {} names an object but does not hold its cells; only "
                        "xs, xp and xq codes do",
                        quoted_excerpt(code)};
    }
    const std::optional<std::int64_t> stated = scanner.take_unsigned();
    scanner.take("_");
    const std::int64_t population = read_strips(scanner, builder.cells);
    if (still && population != stated) {
        throw TextError{code, "the apgcode promises {} cells but holds {}; check that it is whole",
                        stated.value_or(0), population};
    }
}

} // namespace tessera::formats

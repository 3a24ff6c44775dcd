#include "formats/readers.hpp"

namespace tessera::formats {
namespace {

constexpr Coordinate strip_height = 5;

/// What follows `mark` in `text`, up to the next part of an address.
std::optional<std::string_view> part_after(std::string_view text, std::string_view mark) {
    const std::size_t start = text.find(mark);
    if (start == std::string_view::npos) {
        return std::nullopt;
    }
    text.remove_prefix(start + mark.size());
    return trimmed(text.substr(0, text.find_first_of("/?&#")));
}

struct NamedCode {
    std::string_view code;
    std::optional<std::string_view> rule;
};

/// Takes apart `CODE`, `CODE/RULE`, or an address with `/object/CODE/RULE` or
/// `?apgcode=CODE&rule=RULE`.
NamedCode named_code(std::string_view text) {
    if (const std::optional<std::string_view> code = part_after(text, "apgcode=")) {
        return {*code, part_after(text, "rule=")};
    }
    const std::string_view code = part_after(text, "/object/").value_or(*part_after(text, ""));
    const std::string_view rest{code.end(), text.end()};
    return {code,
            trimmed(rest).starts_with('/') ? part_after(rest, "/") : part_after(rest, "rule=")};
}

/// A long code may be wrapped, so it ends only where a comment or another code starts.
std::string_view take_first_code(std::string_view& text) {
    Scanner scanner{text};
    const auto word = [](Scanner& from) {
        return from.take_while([](char c) { return !is_space(c) && c != ',' && c != ';'; });
    };
    const char* end = nullptr;
    for (bool more = true; more;) {
        end = word(scanner).end();
        scanner.take_while([](char c) { return is_space(c) || c == ',' || c == ';'; });
        Scanner ahead = scanner;
        more = !scanner.done() && !is_remark(scanner.rest()) && !is_apgcode(word(ahead));
    }
    return {std::exchange(text, scanner.rest()).begin(), end};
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
    Scanner scanner{named_code(line).code};
    if (scanner.take("ov_") || scanner.take("zz_")) {
        return true;
    }
    return (scanner.take("xs") || scanner.take("xp") || scanner.take("xq") || scanner.take("yl")) &&
           scanner.take_unsigned() && scanner.take("_");
}

void read_apgcode(std::string_view text, PatternBuilder& builder) {
    const auto take_comments = [&] {
        for (text = trimmed(text); is_remark(text); text = trimmed(text)) {
            builder.add_tagged_comment(take_line(text));
        }
    };
    take_comments();
    const auto [code, rule] = named_code(take_first_code(text));
    take_comments();
    if (!text.empty()) {
        builder.notice("the text holds more than one pattern; only the first was read");
    }
    if (rule && !rule->empty()) {
        builder.rule = rule;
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

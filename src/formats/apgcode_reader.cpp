#include "formats/readers.hpp"

#include <map>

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
    std::string_view::iterator end{};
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

/// Sets a bit in `layers` for each cell, up to the next underscore.
void read_layer(Scanner& scanner, unsigned bit, std::map<Point, unsigned>& layers) {
    Point at;
    for (; !scanner.done() && scanner.peek() != '_'; scanner.skip_spaces()) {
        const std::string_view place = scanner.rest();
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
                    layers[at + Point{0, row}] |= bit;
                }
            }
            ++at.x;
        }
    }
}

/// How many states the code's Generations rule has.
int states_for(std::string_view code, const PatternBuilder& builder) {
    Rule rule = builder.expected_rule;
    try {
        rule = builder.rule ? find_rule(*builder.rule, builder.nearby_rules).rule : rule;
    } catch (const InputError&) {
        if (rule.states == 2) {
            throw;
        }
    }
    if (rule.states == 2 || !rule.follows_transition()) {
        throw TextError{code, "this apgcode has dying cells, so it needs its Generations rule; "
                              "put that after a slash, as in xp6_31ac_04/g3b34s12"};
    }
    return rule.states;
}

/// The first layer has the live cells, the second the dying ones, and the rest spell in binary how
/// much longer those last. Gives the population.
std::int64_t read_layers(std::string_view code, Scanner scanner, PatternBuilder& builder) {
    std::map<Point, unsigned> layers;
    read_layer(scanner, 1, layers);
    int states = 2;
    for (unsigned bit = 2; bit <= 2 * max_states && scanner.take("_"); bit *= 2) {
        states = states > 2 ? states : states_for(code, builder);
        scanner.skip_spaces();
        read_layer(scanner, bit, layers);
    }
    for (const auto& [at, bits] : layers) {
        const int state = bits == 1 ? 1 : states - 1 - static_cast<int>(bits / 4);
        if (!scanner.done() || (bits != 1 && (bits % 4 != 2 || state < 2))) {
            throw TextError{code,
                            "the apgcode's layers do not make cells of a rule with {} states; "
                            "check the code and its rule",
                            states};
        }
        builder.cells.add({at, 1, static_cast<State>(state)}, code);
    }
    return std::ssize(layers);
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
    const std::int64_t population = read_layers(code, scanner, builder);
    if (still && population != stated) {
        throw TextError{code, "the apgcode promises {} cells but holds {}; check that it is whole",
                        stated.value_or(0), population};
    }
}

} // namespace tessera::formats

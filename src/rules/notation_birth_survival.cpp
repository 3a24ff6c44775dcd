#include "automaton/family.hpp"
#include "automaton/intervals.hpp"
#include "rules/isotropic.hpp"
#include "rules/rule_notations.hpp"
#include "rules/rule_text.hpp"
#include "support/error.hpp"
#include "support/scanner.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace tessera::notation {
namespace {

/// A rule string taken apart; the conditions are still text such as `2-a3`.
struct Fields {
    std::optional<std::string_view> birth;
    std::optional<std::string_view> survival;
    std::optional<int> states;
    Neighbourhood neighbourhood = Neighbourhood::moore;
};

bool is_separator(char c) {
    return c == '/' || c == '_' || c == '\\';
}

/// Tells `b3s23` and `bs2` from names such as `banks` and `seeds`.
bool starts_like_birth_survival(std::string_view text) {
    Scanner scanner{text};
    const bool labelled = scanner.take("bs") || scanner.take("sb") || scanner.take("b") ||
                          scanner.take("s") || scanner.take("g");
    const bool triangle_count =
        text.find('/') < text.find_last_of('l') + 1 && scanner.peek() >= 'x';
    return is_digit(scanner.peek()) || is_separator(scanner.peek()) || triangle_count ||
           (labelled && scanner.done());
}

std::string_view take_conditions(Scanner& scanner) {
    return scanner.take_while([](char c) {
        return is_digit(c) || c == '-' ||
               (is_letter(c) && std::string_view{"bsghv"}.find(c) == std::string_view::npos);
    });
}

template <class Value>
void set_once(std::optional<Value>& field, Value value, std::string_view what) {
    if (field) {
        throw InputError{"{} is given twice; write a rule such as B3/S23", what};
    }
    field = value;
}

std::size_t labelled_conditions(const Fields& fields) {
    return (fields.birth ? 1 : 0) + (fields.survival ? 1 : 0);
}

Fields split_fields(std::string_view text) {
    Fields fields;
    std::vector<std::string_view> unlabelled;
    Scanner scanner{text};
    bool field_starts = true;
    while (!scanner.done() || field_starts) {
        const std::size_t conditions_seen = unlabelled.size() + labelled_conditions(fields);
        if (scanner.take("b")) {
            set_once(fields.birth, take_conditions(scanner), "birth");
        } else if (scanner.take("s")) {
            set_once(fields.survival, take_conditions(scanner), "survival");
        } else if (scanner.take("g") || scanner.take("c") ||
                   (field_starts && conditions_seen >= 2 && is_digit(scanner.peek()))) {
            set_once(fields.states, checked_states(scanner.take_unsigned()), "the state count");
        } else if (field_starts && conditions_seen < 2) {
            unlabelled.push_back(take_conditions(scanner));
        } else if (fields.neighbourhood == Neighbourhood::moore && scanner.take("h")) {
            fields.neighbourhood = Neighbourhood::hexagonal;
        } else if (fields.neighbourhood == Neighbourhood::moore && scanner.take("v")) {
            fields.neighbourhood = Neighbourhood::von_neumann;
        } else {
            throw InputError{"{} does not belong here; write a rule such as B3/S23 or B2/S345/4",
                             quoted_excerpt(scanner.done() ? "/" : scanner.rest())};
        }
        field_starts = is_separator(scanner.peek());
        if (field_starts) {
            scanner.take_char();
        }
    }
    if (unlabelled.size() == 1 && !fields.birth && !fields.survival) {
        throw InputError{"it does not say which counts are for birth; write a rule such as B3/S23"};
    }
    // Without letters, survival comes first.
    for (const std::string_view conditions : unlabelled) {
        set_once(fields.survival ? fields.birth : fields.survival, conditions, "birth");
    }
    return fields;
}

std::string letters_for(int count, Neighbourhood neighbourhood) {
    std::string letters;
    for (const NeighbourShape& shape : shapes_of(neighbourhood)) {
        if (shape.count == count && shape.letter != 0) {
            letters += shape.letter;
        }
    }
    return letters;
}

void check_condition(int count, std::string_view letters, Neighbourhood neighbourhood) {
    if (const int most = std::popcount(neighbour_bits(neighbourhood)); count > most) {
        throw InputError{"a cell has at most {} neighbours; remove the {}", most, count};
    }
    const std::string known = letters_for(count, neighbourhood);
    if (const std::size_t bad = letters.find_first_not_of(known); bad != std::string_view::npos) {
        throw InputError{"there is no shape {}{}; {} takes {}", count, letters[bad], count,
                         known.empty() ? "no letters" : "the letters " + known};
    }
}

/// All that is written about one count. As in Golly, a count that is repeated pools its letters.
struct CountConditions {
    bool named = false;
    std::string included;
    std::string excepted;

    [[nodiscard]] bool has(char letter) const {
        return included.find(letter) != std::string::npos ||
               (named && (included.empty() || !excepted.empty()) &&
                excepted.find(letter) == std::string::npos);
    }
};

void read_conditions(std::string_view text, bool alive, BlockRule& rule) {
    std::array<CountConditions, 9> counts;
    for (Scanner scanner{text}; !scanner.done();) {
        if (!is_digit(scanner.peek())) {
            throw InputError{"a neighbour count must come before {}",
                             quoted_excerpt(scanner.rest())};
        }
        const int count = scanner.take_char() - '0';
        const bool except = scanner.take("-");
        const std::string_view letters = scanner.take_while(is_letter);
        check_condition(count, letters, rule.neighbourhood);
        if (except && letters.empty()) {
            throw InputError{"the minus after {} needs the letters to leave out, as in 2-a", count};
        }
        CountConditions& conditions = counts.at(static_cast<std::size_t>(count));
        conditions.named = true;
        (except ? conditions.excepted : conditions.included) += letters;
    }
    for (const NeighbourShape& shape : shapes_of(rule.neighbourhood)) {
        shape.set_in(rule, alive,
                     counts.at(static_cast<std::size_t>(shape.count)).has(shape.letter));
    }
}

std::string write_conditions(const BlockRule& rule, bool alive) {
    std::string text;
    for (int count = 0; count <= 8; ++count) {
        std::string present;
        std::string absent;
        for (const NeighbourShape& shape : shapes_of(rule.neighbourhood)) {
            if (shape.count == count) {
                (shape.lives_in(rule, alive) ? present : absent) += shape.letter;
            }
        }
        if (present.empty()) {
            continue;
        }
        text += static_cast<char>('0' + count);
        if (!absent.empty()) {
            text += absent.size() + 1 < present.size() ? '-' + absent : present;
        }
    }
    return text;
}

/// The counts of a triangle's neighbours.
constexpr std::string_view triangle_counts = "0123456789XYZ";
/// What follows the L, in the order of RangeShape from `triangle_edges`.
constexpr std::string_view triangle_parts = "EVIOBR";

std::string triangle_suffix(RangeShape shape) {
    const int part = static_cast<int>(shape) - static_cast<int>(RangeShape::triangle_edges);
    return part < 0 ? "L" : std::string{'L', triangle_parts[static_cast<std::size_t>(part)]};
}

std::vector<Interval> read_triangle_counts(std::string_view text, const RangeRule& rule) {
    const int most = rule.neighbour_count();
    std::bitset<triangle_counts.size()> counts;
    for (const char digit : text) {
        const std::size_t count = to_lower(triangle_counts).find(digit);
        if (count == std::string::npos) {
            throw InputError{
                "{} is no count of triangles; those are 0 to 9, and X, Y and Z for 10 to 12",
                quoted_excerpt({&digit, 1})};
        }
        if (std::cmp_greater(count, most)) {
            constexpr std::array in_words{"three", "six", "nine"};
            throw InputError{"{} has {} neighbours; remove the {}", triangle_suffix(rule.shape),
                             in_words.at(static_cast<std::size_t>(most / 3 - 1)),
                             triangle_counts[count]};
        }
        counts[count] = true;
    }
    return intervals_where(most,
                           [&](int count) { return counts[static_cast<std::size_t>(count)]; });
}

/// The L and its letter are at the end, or before the number of states.
Rule read_triangular(std::string text) {
    const std::size_t at = text.rfind('l');
    const std::size_t part = to_lower(triangle_parts).find(text[at + 1]);
    const bool whole = part == std::string::npos;
    const Fields fields = split_fields(text.erase(at, whole ? 1 : 2));
    if (fields.neighbourhood != Neighbourhood::moore) {
        throw InputError{"a rule has one neighbourhood; keep only one of L, H and V"};
    }
    const std::size_t shape =
        static_cast<std::size_t>(RangeShape::triangle_all) + (whole ? 0 : part + 1);
    RangeRule rule = nearest_triangles(static_cast<RangeShape>(shape));
    rule.birth = read_triangle_counts(fields.birth.value_or(""), rule);
    rule.survival = read_triangle_counts(fields.survival.value_or(""), rule);
    return {rule, fields.states.value_or(2)};
}

} // namespace

std::string write_triangular(const RangeRule& rule, int states) {
    const auto counts = [&](bool alive) {
        std::string text;
        for (int count = 0; const char digit : triangle_counts) {
            text.append(rule.lives(alive, count++) ? 1 : 0, digit);
        }
        return text;
    };
    return fmt::format("B{}/S{}{}{}", counts(false), counts(true),
                       states > 2 ? fmt::format("/{}", states) : "", triangle_suffix(rule.shape));
}

std::optional<Rule> read_birth_survival(std::string_view text) {
    const std::string lower = to_lower(text);
    if (!starts_like_birth_survival(lower)) {
        return std::nullopt;
    }
    if (lower.find('l') != std::string::npos) {
        return read_triangular(lower);
    }
    const Fields fields = split_fields(lower);
    BlockRule rule{.neighbourhood = fields.neighbourhood};
    read_conditions(fields.birth.value_or(""), false, rule);
    read_conditions(fields.survival.value_or(""), true, rule);
    return Rule{rule, fields.states.value_or(2)};
}

std::optional<std::string> write_birth_survival(const BlockRule& rule, int states) {
    // Golly has letters only for the Moore neighbourhood.
    if (rule.neighbourhood == Neighbourhood::moore ? !is_isotropic(rule) : !rule.totals()) {
        return std::nullopt;
    }
    constexpr std::array suffixes{"", "H", "V"};
    return fmt::format("B{}/S{}{}{}", write_conditions(rule, false), write_conditions(rule, true),
                       states > 2 ? fmt::format("/{}", states) : "",
                       suffixes.at(static_cast<std::size_t>(rule.neighbourhood)));
}

} // namespace tessera::notation

std::string tessera::with_letters(const Rule& rule) {
    const auto* near = family_as<BlockRule>(rule);
    if (near == nullptr || rule != Rule{*near} || near->neighbourhood != Neighbourhood::hexagonal ||
        !is_isotropic(*near)) {
        return to_string(rule);
    }
    return fmt::format("B{}/S{}H", notation::write_conditions(*near, false),
                       notation::write_conditions(*near, true));
}

#include "rules/rule_notations.hpp"
#include "support/error.hpp"
#include "support/scanner.hpp"

#include <algorithm>
#include <numeric>

namespace tessera::notation {
namespace {

/// A rule as it was written, before it is checked.
struct Written {
    struct Span {
        std::int64_t low = 0;
        std::int64_t high = 0;
    };

    std::int64_t range = 0;
    std::int64_t states = 2;
    bool counts_centre = false;
    /// What follows the N.
    std::string_view shape = "M";
    std::optional<std::vector<Span>> birth;
    std::optional<std::vector<Span>> survival;
};

[[noreturn]] void reject_range_text(const Scanner& scanner) {
    throw InputError{"{}; write a rule such as R5,C0,M1,S34..58,B34..45,NM",
                     scanner.done() ? "it ends too soon"
                                    : quoted_excerpt(scanner.rest()) + " does not belong here"};
}

std::int64_t take_number(Scanner& scanner) {
    const std::optional<std::int64_t> number = scanner.take_unsigned();
    if (!number) {
        reject_range_text(scanner);
    }
    return *number;
}

int checked_range(std::int64_t range) {
    if (range < 1 || range > max_range) {
        throw InputError{"the range must be from 1 to {}", max_range};
    }
    return static_cast<int>(range);
}

/// `3..5`, `3-5,7` or `3t5`, and the comma after it.
std::vector<Written::Span> take_spans(Scanner& scanner) {
    std::vector<Written::Span> spans;
    while (const std::optional<std::int64_t> low = scanner.take_unsigned()) {
        const bool spread = scanner.take("..") || scanner.take("-") || scanner.take("t");
        spans.push_back({*low, spread ? take_number(scanner) : *low});
        scanner.take(",");
    }
    return spans;
}

/// A letter, or all that is left if the neighbourhood is spelt out in digits.
std::string_view take_shape(Scanner& scanner) {
    const bool spelt_out = scanner.peek() == '@' || to_lower(scanner.peek()) == 'w';
    return scanner.take_while(
        [&, taken = 0](char /*next*/) mutable { return taken++ == 0 || spelt_out; });
}

Written read_labelled(std::string_view text) {
    Written rule;
    // Catagolue's spelling has no commas, and its counts take in the centre.
    rule.counts_centre = text.find(',') == std::string_view::npos;
    for (Scanner scanner{text}; !scanner.done(); scanner.take(",")) {
        if (rule.range == 0 && scanner.take("R")) {
            rule.range = take_number(scanner);
        } else if (scanner.take("C") || scanner.take("G")) {
            rule.states = std::max<std::int64_t>(take_number(scanner), 2);
        } else if (scanner.take("M0")) {
            rule.counts_centre = false;
        } else if (scanner.take("M1")) {
            rule.counts_centre = true;
        } else if (!rule.survival && scanner.take("S")) {
            rule.survival = take_spans(scanner);
        } else if (!rule.birth && scanner.take("B")) {
            rule.birth = take_spans(scanner);
        } else if (scanner.take("N")) {
            rule.shape = take_shape(scanner);
        } else {
            reject_range_text(scanner);
        }
    }
    if (!rule.birth || !rule.survival) {
        reject_range_text(Scanner{""});
    }
    return rule;
}

/// A bit for each count of neighbours, from all of them down to 1.
std::vector<Written::Span> take_count_bits(Scanner& scanner, std::string_view label,
                                           std::int64_t range) {
    const std::int64_t wanted = range * (range + 1);
    const std::vector<int> digits =
        scanner.take(label) ? take_hex_digits(scanner) : std::vector<int>{};
    if (std::ssize(digits) != wanted) {
        throw InputError{
            "a range needs its counts spelt out, as in R5,C2,S33-57,B34-45, or at this "
            "range {} hexadecimal digits after b and after s",
            wanted};
    }
    std::vector<Written::Span> spans;
    for (std::int64_t bit = 0; bit < 4 * wanted; ++bit) {
        if ((digits[static_cast<std::size_t>(wanted - 1 - bit / 4)] >> (bit % 4)) % 2 == 1) {
            spans.push_back({bit + 1, bit + 1});
        }
    }
    return spans;
}

/// Catagolue's HROT, such as `r2b0000c0s0001e0z`. The z is survival with no neighbours.
Written read_hexadecimal(std::string_view text) {
    Scanner scanner{text};
    Written rule{.states = scanner.take("G") ? take_number(scanner) : 2};
    scanner.take("R");
    rule.range = checked_range(take_number(scanner));
    rule.birth = take_count_bits(scanner, "B", rule.range);
    rule.survival = take_count_bits(scanner, "S", rule.range);
    if (scanner.take("Z")) {
        rule.survival->push_back({0, 0});
    }
    if (!scanner.done()) {
        reject_range_text(scanner);
    }
    return rule;
}

/// Kellie Evans's five numbers: the range, then the limits of birth, then those of survival.
Written read_five_numbers(std::string_view text) {
    Scanner scanner{text};
    std::array<std::int64_t, 5> numbers{};
    for (std::int64_t& number : numbers) {
        number = take_number(scanner);
        scanner.take(",");
    }
    if (!scanner.done()) {
        reject_range_text(scanner);
    }
    return {.range = numbers[0],
            .counts_centre = true,
            .birth = {{{numbers[1], numbers[2]}}},
            .survival = {{{numbers[3], numbers[4]}}}};
}

/// Checks written counts, takes `centre` off them, and puts them in the form that RangeRule keeps.
std::vector<Interval> intervals_from(std::vector<Written::Span> spans, int neighbours, int most,
                                     int centre) {
    std::ranges::sort(spans, {}, &Written::Span::low);
    std::vector<Interval> intervals;
    for (const Written::Span& span : spans) {
        if (span.low > span.high) {
            throw InputError{"the counts {}..{} run backwards; put the lower first", span.low,
                             span.high};
        }
        if (span.high > most) {
            throw InputError{"a cell has at most {} neighbours at this range; lower the {}", most,
                             span.high};
        }
        const Interval next{std::max(static_cast<int>(span.low) - centre, 0),
                            std::min(static_cast<int>(span.high) - centre, neighbours)};
        if (next.low > next.high) {
            continue;
        }
        if (intervals.empty() || next.low > intervals.back().high + 1) {
            intervals.push_back(next);
        }
        intervals.back().high = std::max(intervals.back().high, next.high);
    }
    return intervals;
}

Rule checked_rule(const Written& written) {
    RangeRule rule{checked_range(written.range)};
    const int states = checked_states(written.states);
    read_range_shape(written.shape, states, rule);
    const int neighbours = rule.neighbour_count();
    const int most = neighbours + (written.counts_centre ? 1 : 0);
    // Weights say for themselves what the centre counts for.
    const int centre = rule.shape == RangeShape::weighted ? 0 : most - neighbours;
    rule.birth = intervals_from(*written.birth, neighbours, most, 0);
    rule.survival = intervals_from(*written.survival, neighbours, most, centre);
    const int in_empty_space =
        std::reduce(rule.weights.begin(), rule.weights.end()) * rule.weight_of(0);
    if (rule.weight_of(0) != 0 && (rule.lives(false, in_empty_space) || rule.lives(false, 0))) {
        throw InputError{"dead cells have a weight, so there can be no birth on 0, nor on the {} "
                         "of empty space",
                         in_empty_space};
    }
    return {rule, states};
}

std::string write_intervals(const std::vector<Interval>& intervals) {
    std::string text;
    for (const auto& [low, high] : intervals) {
        text += text.empty() ? "" : ",";
        text += low == high ? std::to_string(low) : fmt::format("{}-{}", low, high);
    }
    return text;
}

} // namespace

std::optional<Rule> read_range(std::string_view text) {
    if (Scanner scanner{text}; scanner.take_unsigned() && scanner.take(",")) {
        return checked_rule(read_five_numbers(text));
    }
    Scanner scanner{text};
    if (scanner.take("G")) {
        scanner.take_unsigned();
    }
    if (scanner.take("R") && scanner.take_unsigned()) {
        const bool spelt_out = text.find_first_of(",tT") != std::string_view::npos;
        return checked_rule(spelt_out ? read_labelled(text) : read_hexadecimal(text));
    }
    return std::nullopt;
}

std::string write_range(const RangeRule& rule, int states) {
    if (rule.shape > RangeShape::triangular) {
        return write_triangular(rule, states);
    }
    const std::string shape = write_range_shape(rule);
    if (rule.birth.size() != 1 || rule.survival.size() != 1 || rule.shape > RangeShape::circular) {
        return fmt::format("R{},C{},S{},B{},N{}",
                           rule.range / (rule.shape == RangeShape::triangular ? 2 : 1), states,
                           write_intervals(rule.survival), write_intervals(rule.birth), shape);
    }
    // Larger than Life is preferred, since Golly 3 has no HROT. A live cell counts itself, except
    // under B0, which Golly gets wrong in that spelling.
    const int centre = rule.lives(false, 0) ? 0 : 1;
    return fmt::format("R{},C{},M{},S{}..{},B{}..{},N{}", rule.range, states > 2 ? states : 0,
                       centre, rule.survival.front().low + centre,
                       rule.survival.front().high + centre, rule.birth.front().low,
                       rule.birth.front().high, shape);
}

} // namespace tessera::notation

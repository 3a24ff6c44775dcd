#include "rules/rule_notations.hpp"
#include "support/error.hpp"
#include "support/scanner.hpp"

#include <algorithm>

namespace tessera::notation {
namespace {

/// In the order of RangeShape.
constexpr std::string_view shape_letters = "MNC2+X*#BDHA3G@WL";
constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr int max_gaussian_range = 50;

/// A bit for each cell but the centre.
std::vector<int> custom_weights(const std::vector<int>& digits, std::size_t cells) {
    if (digits.size() != cells / 4) {
        throw InputError{"at this range N@ takes {} hexadecimal digits, not {}", cells / 4,
                         digits.size()};
    }
    std::vector<int> weights;
    for (std::size_t bit = 0; bit + 1 < cells; ++bit) {
        weights.push_back((digits[bit / 4] >> (3 - bit % 4)) % 2);
    }
    weights.insert(weights.begin() + std::ssize(weights) / 2, 0);
    return weights;
}

/// One digit or two for each cell, whose highest bit is a minus sign.
std::vector<int> signed_weights(const std::vector<int>& digits, std::size_t cells) {
    if (digits.size() != cells && digits.size() != 2 * cells) {
        throw InputError{"at this range NW takes {} or {} hexadecimal digits, not {}", cells,
                         2 * cells, digits.size()};
    }
    const bool pairs = digits.size() > cells;
    const int minus = pairs ? 128 : 8;
    std::vector<int> weights;
    for (std::size_t cell = 0; cell < cells; ++cell) {
        const int code = pairs ? 16 * digits[2 * cell] + digits[2 * cell + 1] : digits[cell];
        weights.push_back(code >= minus ? minus - code : code);
    }
    return weights;
}

/// LifeViewer spells a custom shape on triangles as a cell that points up sees it, but weights as
/// one that points down does. This turns either order of rows into the other.
std::vector<int> in_other_order(const RangeRule& rule) {
    std::vector<int> weights = rule.weights;
    if (rule.on_triangles && rule.shape == RangeShape::custom) {
        const std::ptrdiff_t side = 2 * rule.range + 1;
        for (std::ptrdiff_t row = 0; row < side; ++row) {
            std::copy_n(rule.weights.begin() + row * side, side, weights.end() - (row + 1) * side);
        }
    }
    return weights;
}

void take_own_shape(Scanner& scanner, int states, RangeRule& rule) {
    const std::size_t side = 2 * static_cast<std::size_t>(rule.range) + 1;
    const bool weighted = rule.shape == RangeShape::weighted;
    rule.weights =
        (weighted ? signed_weights : custom_weights)(take_hex_digits(scanner), side * side);
    if (weighted && scanner.take(",")) {
        rule.state_weights = take_hex_digits(scanner);
        if (std::ssize(rule.state_weights) != states) {
            throw InputError{"the rule has {} states, so it takes as many state weights, not {}",
                             states, rule.state_weights.size()};
        }
    }
    rule.on_hexagons = scanner.take("H");
    rule.on_triangles = !rule.on_hexagons && scanner.take("L");
    rule.weights = in_other_order(rule);
}

std::string written_weights(const std::vector<int>& weights) {
    const bool pairs =
        std::ranges::any_of(weights, [](int weight) { return std::abs(weight) > 7; });
    const int minus = pairs ? 128 : 8;
    std::string text;
    for (const int weight : weights) {
        text += fmt::format("{:0{}X}", weight < 0 ? minus - weight : weight, pairs ? 2 : 1);
    }
    return text;
}

std::string written_bits(std::vector<int> weights) {
    weights.erase(weights.begin() + std::ssize(weights) / 2);
    std::string text;
    for (auto bit = weights.begin(); bit != weights.end(); bit += 4) {
        text += fmt::format("{:X}", 8 * bit[0] + 4 * bit[1] + 2 * bit[2] + bit[3]);
    }
    return text;
}

} // namespace

std::vector<int> take_hex_digits(Scanner& scanner) {
    std::vector<int> digits;
    while (hex_digits.find(to_lower(scanner.peek())) != std::string_view::npos) {
        digits.push_back(static_cast<int>(hex_digits.find(to_lower(scanner.take_char()))));
    }
    return digits;
}

void read_range_shape(std::string_view text, int states, RangeRule& rule) {
    Scanner scanner{text};
    const std::size_t shape = to_lower(shape_letters).find(to_lower(scanner.take_char()));
    if (shape == std::string::npos) {
        throw InputError{"the neighbourhood {} is not supported; N is followed by one of {}",
                         quoted_excerpt("N" + std::string{text}), shape_letters};
    }
    rule.shape = static_cast<RangeShape>(shape);
    if (rule.shape == RangeShape::custom || rule.shape == RangeShape::weighted) {
        take_own_shape(scanner, states, rule);
    }
    if (rule.shape == RangeShape::gaussian && rule.range > max_gaussian_range) {
        throw InputError{"a Gaussian neighbourhood's range must be from 1 to {}",
                         max_gaussian_range};
    }
    if (rule.shape == RangeShape::triangular) {
        rule.range *= 2;
        if (rule.range > max_range) {
            throw InputError{"a triangular neighbourhood's range must be from 1 to {}",
                             max_range / 2};
        }
    }
    if (!scanner.done()) {
        throw InputError{"{} does not belong in the neighbourhood", quoted_excerpt(scanner.rest())};
    }
}

std::string write_range_shape(const RangeRule& rule) {
    std::string text{shape_letters[static_cast<std::size_t>(rule.shape)]};
    if (!rule.weights.empty()) {
        text += rule.shape == RangeShape::custom ? written_bits(in_other_order(rule))
                                                 : written_weights(rule.weights);
    }
    text += rule.state_weights.empty() ? "" : ",";
    for (const int weight : rule.state_weights) {
        text += fmt::format("{:X}", weight);
    }
    return text + (rule.on_hexagons ? "H" : "") + (rule.on_triangles ? "L" : "");
}

} // namespace tessera::notation

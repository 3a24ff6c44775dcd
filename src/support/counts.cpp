#include "support/counts.hpp"

#include "support/error.hpp"
#include "support/scanner.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace tessera {
namespace {

/// Stops at Scanner::huge.
std::int64_t times_power(std::int64_t value, std::int64_t base, std::int64_t exponent) {
    // Beyond this, a power of 0 or 1 stays as it is, and any other is huge.
    for (exponent = std::min<std::int64_t>(exponent, 64); exponent > 0; --exponent) {
        value = base == 0 || value <= Scanner::huge / base ? value * base : Scanner::huge;
    }
    return value;
}

/// Groups must have three digits, so that "1,5" is not taken for 15.
std::optional<std::int64_t> take_grouped(Scanner& scanner) {
    std::string digits{scanner.take_while(is_digit)};
    while (!digits.empty() && (scanner.take(",") || scanner.take("_"))) {
        const std::string_view group = scanner.take_while(is_digit);
        if (group.size() != 3) {
            return std::nullopt;
        }
        digits += group;
    }
    return Scanner{digits}.take_unsigned();
}

std::optional<std::int64_t> take_count(Scanner& scanner) {
    const std::optional<std::int64_t> whole = take_grouped(scanner);
    if (!whole || scanner.done()) {
        return whole;
    }
    if (scanner.take("^")) {
        const std::optional<std::int64_t> exponent = scanner.take_unsigned();
        return exponent ? std::optional{times_power(1, *whole, *exponent)} : std::nullopt;
    }
    const std::string_view decimals = scanner.take(".") ? scanner.take_while(is_digit) : "";
    const std::optional<std::int64_t> exponent =
        scanner.take("e+") || scanner.take("e") ? scanner.take_unsigned() : std::nullopt;
    if (!exponent || *exponent < std::ssize(decimals)) {
        return std::nullopt;
    }
    const std::string digits = fmt::format("{}{}", *whole, decimals);
    return times_power(*Scanner{digits}.take_unsigned(), 10, *exponent - std::ssize(decimals));
}

} // namespace

std::int64_t parse_count(std::string_view text, std::int64_t low, std::int64_t high) {
    Scanner scanner{trimmed(text)};
    const std::optional<std::int64_t> count = take_count(scanner);
    if (!count || !scanner.done() || *count < low || *count > high) {
        throw InputError{"{} is not a whole number from {} to {}; write it as 1000, 1e6 or 2^20",
                         quoted_excerpt(text), low, high};
    }
    return *count;
}

std::vector<std::int64_t> parse_numbers(std::string_view text, std::size_t count,
                                        std::int64_t limit) {
    const auto separates = [](char c) { return is_space(c) || c == ',' || c == '(' || c == ')'; };
    std::vector<std::int64_t> numbers;
    Scanner scanner{text};
    for (scanner.take_while(separates); !scanner.done(); scanner.take_while(separates)) {
        const int sign = !scanner.take("+") && scanner.take("-") ? -1 : 1;
        numbers.push_back(
            sign *
            parse_count(scanner.take_while([&](char c) { return !separates(c); }), 0, limit));
    }
    if (numbers.size() != count) {
        throw InputError{"type {} whole numbers, with commas or spaces between", count};
    }
    return numbers;
}

std::string with_commas(std::string digits) {
    const std::size_t sign = digits.starts_with('-') ? 1 : 0;
    for (std::size_t end = digits.size(); end > sign + 3; end -= 3) {
        digits.insert(end - 3, 1, ',');
    }
    return digits;
}

std::string with_commas(std::int64_t number) {
    return with_commas(std::to_string(number));
}

std::string in_words(double number) {
    constexpr std::array names{"million", "billion", "trillion", "quadrillion", "quintillion"};
    if (number < 999'999.5) {
        return with_commas(std::llround(number));
    }
    double scaled = number / 1e6;
    for (const char* name : names) {
        if (scaled < 999.5) {
            return fmt::format("{:.3g} {}", scaled, name);
        }
        scaled /= 1000;
    }
    const double exponent = std::floor(std::log10(number));
    return fmt::format("{:.3g} × 10^{}", number / std::pow(10, exponent), exponent);
}

} // namespace tessera

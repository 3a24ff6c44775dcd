#include "rules/rule_notations.hpp"
#include "support/error.hpp"

#include <fmt/ranges.h>

namespace tessera::notation {

std::optional<Rule> read_margolus(std::string_view text) {
    Scanner scanner{text};
    if (!scanner.take("MS,D") && (!scanner.take("M") || !is_digit(scanner.peek()) ||
                                  text.find_first_of(",;") == std::string_view::npos)) {
        return std::nullopt;
    }
    std::vector<std::uint8_t> values;
    while (!scanner.done()) {
        const std::string_view rest = scanner.rest();
        const std::optional<std::int64_t> value = scanner.take_unsigned();
        if (!value || *value > MargolusRule::full) {
            throw InputError{
                "a Margolus rule's values are from 0 to 15, apart by commas; change {}",
                quoted_excerpt(rest.substr(0, rest.find_first_of(",;", 1)))};
        }
        values.push_back(static_cast<std::uint8_t>(*value));
        if (!scanner.take(",")) {
            scanner.take(";");
        }
    }
    MargolusRule rule;
    if (values.size() != rule.becomes.size()) {
        throw InputError{
            "a Margolus rule has 16 values, not {}; give one for each block of 2x2 cells",
            values.size()};
    }
    if (values.front() != 0 && (values.front() != MargolusRule::full || values.back() != 0)) {
        throw InputError{"an empty block must stay empty, or take turns with the full one; start "
                         "with 0, or start with 15 and end with 0"};
    }
    std::ranges::copy(values, rule.becomes.begin());
    return Rule{.margolus = rule};
}

std::string write_margolus(const MargolusRule& rule) {
    return fmt::format("M{}", fmt::join(rule.becomes, ","));
}

} // namespace tessera::notation

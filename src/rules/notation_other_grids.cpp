#include "rules/rule_notations.hpp"
#include "support/error.hpp"
#include "support/scanner.hpp"

#include <algorithm>

namespace tessera::notation {
namespace {

/// `B4/S345L`, with `LE`, `LV`, `LI` or `LO` for parts of the neighbourhood; or a range rule's
/// `NL`, or an `L` after its own neighbourhood.
bool is_triangular(std::string_view text) {
    if (text.starts_with('r') && text.find(",n") != std::string_view::npos) {
        return text.ends_with('l');
    }
    const std::string_view counts = text.substr(0, text.rfind('l'));
    const std::string_view part = text.substr(counts.size());
    return (part == "l" || part == "le" || part == "lv" || part == "li" || part == "lo") &&
           counts.find_first_not_of("bsgc/_0123456789xyz") == std::string_view::npos &&
           std::ranges::any_of(counts, is_digit);
}

/// `M0,2,8,3,...` or `MS,D0;2;8;3;...`.
bool is_margolus(std::string_view text) {
    Scanner scanner{text};
    return scanner.take("ms,d") ||
           (scanner.take("m") && scanner.take_unsigned() && scanner.take(","));
}

std::string_view other_family(std::string_view text) {
    if (text.starts_with("3d") && text.find('/') != std::string_view::npos) {
        return "three-dimensional";
    }
    if (is_margolus(text)) {
        return "Margolus";
    }
    return is_triangular(text) ? "triangular" : "";
}

} // namespace

void refuse_other_grids(std::string_view text) {
    if (const std::string_view family = other_family(to_lower(text)); !family.empty()) {
        throw InputError{"{} rules are not supported; Tessera runs rules of single cells, on "
                         "squares or hexagons",
                         family};
    }
}

} // namespace tessera::notation

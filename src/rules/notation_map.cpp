#include "rules/rule_notations.hpp"
#include "support/error.hpp"
#include "support/scanner.hpp"

namespace tessera::notation {
namespace {

constexpr std::string_view base64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::size_t bits_per_digit = 6;

/// A block's place in the table, which lists only the centre and the cells of the neighbourhood.
std::size_t table_index(Block block, Neighbourhood neighbourhood, bool plain = false) {
    // Golly's engines for plain rules of two states list a hexagon's bottom row first.
    if (plain && neighbourhood == Neighbourhood::hexagonal) {
        block = (block & 0b011U) << 7U | (block & 0b000'111'000U) | block >> 7U;
    }
    const Block listed = neighbour_bits(neighbourhood) | centre_bit;
    std::size_t index = 0;
    for (Block bit = block_count / 2; bit != 0; bit /= 2) {
        if ((listed & bit) != 0) {
            index = 2 * index + ((block & bit) != 0 ? 1 : 0);
        }
    }
    return index;
}

std::size_t digit_count(Neighbourhood neighbourhood) {
    return table_index(block_count - 1, neighbourhood) / bits_per_digit + 1;
}

std::size_t bit_in_digit(std::size_t index) {
    return std::size_t{1} << (bits_per_digit - 1 - index % bits_per_digit);
}

BlockRule read_table(std::string_view digits, Neighbourhood neighbourhood, bool plain) {
    if (const std::size_t bad = digits.find_first_not_of(base64); bad != std::string_view::npos) {
        throw InputError{"a MAP table has only letters, digits, + and /, unlike {}",
                         quoted_excerpt(digits.substr(bad))};
    }
    BlockRule rule{.neighbourhood = neighbourhood};
    for (Block block = 0; block < block_count; ++block) {
        const std::size_t index = table_index(block, neighbourhood, plain);
        rule.lives[block] =
            (base64.find(digits[index / bits_per_digit]) & bit_in_digit(index)) != 0;
    }
    return rule;
}

} // namespace

std::optional<Rule> read_map(std::string_view text, Marking marking) {
    Scanner scanner{text};
    if (!scanner.take("MAP")) {
        return std::nullopt;
    }
    // A slash is also a digit, so only the length tells where the table ends.
    for (const Neighbourhood neighbourhood :
         {Neighbourhood::moore, Neighbourhood::hexagonal, Neighbourhood::von_neumann}) {
        const std::size_t length = digit_count(neighbourhood);
        if (scanner.rest().size() < length) {
            continue;
        }
        Scanner tail{scanner.rest().substr(length)};
        tail.take("==");
        const std::optional<std::int64_t> states =
            tail.take("/C") || tail.take("/G") || tail.take("/") ? tail.take_unsigned() : 2;
        if (states && tail.done()) {
            return Rule{read_table(scanner.rest().substr(0, length), neighbourhood,
                                   states == 2 && marking == Marking::none),
                        checked_states(states)};
        }
    }
    throw InputError{"a MAP table has 86, 22 or 6 characters, not {}; check that it is whole",
                     scanner.rest().size()};
}

std::string write_map(const BlockRule& rule, int states, Marking marking) {
    std::vector<std::size_t> digits(digit_count(rule.neighbourhood));
    for (Block block = 0; block < block_count; ++block) {
        const std::size_t index =
            table_index(block, rule.neighbourhood, states == 2 && marking == Marking::none);
        digits[index / bits_per_digit] |= rule.lives[block] ? bit_in_digit(index) : 0;
    }
    std::string text = "MAP";
    for (const std::size_t digit : digits) {
        text += base64[digit];
    }
    return states > 2 ? fmt::format("{}/{}", text, states) : text;
}

} // namespace tessera::notation

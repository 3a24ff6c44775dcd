#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tessera {

/// Reads a whole number from `low` to `high`, also as `1e6`, `2.5e9`, `2^40`, `1,000,000` or
/// `1_000`. Throws InputError, saying what was expected.
[[nodiscard]] std::int64_t parse_count(std::string_view text, std::int64_t low, std::int64_t high);

/// Reads `count` such numbers, each with an optional sign and at most `limit` from 0, between
/// commas or spaces. Throws InputError, saying what was expected.
[[nodiscard]] std::vector<std::int64_t> parse_numbers(std::string_view text, std::size_t count,
                                                      std::int64_t limit);

/// "1234567" as "1,234,567".
[[nodiscard]] std::string with_commas(std::string digits);
[[nodiscard]] std::string with_commas(std::int64_t number);

/// A large number to about three digits, as it is said: "65,536", "1.05 million", "17.2 billion".
[[nodiscard]] std::string in_words(double number);

} // namespace tessera

#include "cli/command.hpp"

#include "support/error.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <concepts>
#include <cstdio>
#include <limits>
#include <sstream>
#include <utility>

namespace tessera::cli {
namespace {

bool read_number(std::string_view text, std::integral auto& value) {
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
    return error == std::errc{} && stop == end;
}

/// libc++ has no from_chars for doubles before version 20.
bool read_number(std::string_view text, double& value) {
    std::istringstream stream{std::string{text}};
    return stream >> std::noskipws >> value && stream.eof();
}

template <class Number>
Number parse_number(std::string_view text, Number low, Number high, std::string_view kind) {
    Number value{};
    const bool whole = read_number(text, value);
    const bool in_range = low <= value && value <= high;
    if (!whole || !in_range) {
        throw InputError{"\"{}\" is not {} from {} to {}", text, kind, low, high};
    }
    return value;
}

} // namespace

void print_notice(std::string_view text) {
    std::fputs(fmt::format("tessera: note: {}\n", text).c_str(), stderr);
}

Option flag(std::string names, std::string help, bool& target) {
    return {std::move(names), "", std::move(help),
            [&target](const std::string&) { target = true; }};
}

Option json_flag(bool& target) {
    return flag("--json", "Print one JSON object instead of text", target);
}

std::int64_t parse_integer(std::string_view text, std::int64_t low, std::int64_t high) {
    return parse_number(text, low, high, "a whole number");
}

std::uint64_t parse_seed(std::string_view text) {
    return parse_number<std::uint64_t>(text, 0, std::numeric_limits<std::uint64_t>::max(),
                                       "a whole number");
}

double parse_real(std::string_view text, double low, double high) {
    return parse_number(text, low, high, "a number");
}

std::size_t parse_choice(std::string_view text, const std::vector<std::string_view>& choices) {
    const auto found = std::ranges::find(choices, text);
    if (found == choices.end()) {
        throw InputError{"\"{}\" is not one of {}", text, fmt::join(choices, ", ")};
    }
    return static_cast<std::size_t>(found - choices.begin());
}

Size parse_size(std::string_view text, std::int64_t low, std::int64_t high) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos) {
        throw InputError{"\"{}\" is not a size; write it as WxH, such as 4x4", text};
    }
    return {parse_number(text.substr(0, cross), low, high, "a width"),
            parse_number(text.substr(cross + 1), low, high, "a height")};
}

} // namespace tessera::cli

#include "script/function.hpp"

#include "support/counts.hpp"
#include "support/scanner.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace tessera::script {

void Call::take(Point& cell) {
    take(cell.x);
    take(cell.y);
}

void Call::take(Rect& rect) {
    Integers numbers;
    take(numbers);
    if (numbers.empty()) {
        return;
    }
    if (numbers.size() != 4) {
        throw InputError{"a rectangle has 4 numbers (x, y, width and height) or none, not {}",
                         numbers.size()};
    }
    rect.x = in_range(numbers[0], -max_coordinate, max_coordinate - 1, "x");
    rect.y = in_range(numbers[1], -max_coordinate, max_coordinate - 1, "y");
    rect.width = in_range(numbers[2], 1, max_coordinate - rect.x, "the width");
    rect.height = in_range(numbers[3], 1, max_coordinate - rect.y, "the height");
}

void Call::take(Affine& move) {
    for (Integer* number : {&move.offset.x, &move.offset.y, &move.right.x, &move.down.x,
                            &move.right.y, &move.down.y}) {
        if (!skip_missing()) {
            take(*number);
        }
    }
}

void Call::give(const Rect& rect) {
    give(rect.empty() ? Integers{} : Integers{rect.x, rect.y, rect.width, rect.height});
}

const Functions& golly_functions() {
    static const Functions all = [] {
        Functions functions;
        for (const auto subject :
             {cell_functions, selection_functions, running_functions, file_functions,
              view_functions, layer_functions, user_functions}) {
            std::ranges::move(subject(), std::back_inserter(functions));
        }
        return functions;
    }();
    return all;
}

Integer in_range(Integer value, Integer low, Integer high, std::string_view what) {
    if (value < low || value > high) {
        throw InputError{"{} must be from {} to {}, not {}", what, low, high, value};
    }
    return value;
}

std::size_t place_among(std::string_view word, std::span<const std::string_view> choices) {
    const auto found = std::ranges::find_if(
        choices, [&](std::string_view some) { return to_lower(some) == to_lower(word); });
    if (found == choices.end()) {
        throw InputError{"{} is not one of {}", quoted_excerpt(word), fmt::join(choices, ", ")};
    }
    return static_cast<std::size_t>(found - choices.begin());
}

Integer read_digits(std::string_view text, Integer limit) {
    // A power such as 2^10 is a real number in Lua, and comes as "1024.0".
    text.remove_suffix(text.ends_with(".0") ? 2 : 0);
    std::string digits = "0";
    std::ranges::copy_if(text, std::back_inserter(digits), is_digit);
    const Integer size = *Scanner{digits}.take_unsigned();
    if (size > limit || std::ranges::any_of(text, is_letter)) {
        throw InputError{"{} is not a whole number of at most {}", quoted_excerpt(text), limit};
    }
    return text.find('-') != std::string_view::npos ? -size : size;
}

std::string grouped(std::string digits, const std::optional<std::string>& separator) {
    if (!separator || separator->empty() || separator->front() == '\0') {
        return digits;
    }
    const bool negative = digits.starts_with('-');
    std::string text = with_commas(digits.substr(negative ? 1 : 0));
    std::ranges::replace(text, ',', separator->front());
    return negative ? '-' + text : text;
}

} // namespace tessera::script

#include "script/cell_array.hpp"

#include "support/counts.hpp"
#include "support/error.hpp"
#include "support/scanner.hpp"

#include <algorithm>

namespace tessera::script {
namespace {

/// A script keeps each number in 16 bytes.
constexpr std::int64_t most_numbers = max_script_bytes / 16;

[[noreturn]] void refuse_array() {
    throw Failure{"an array holds at most {} numbers; take a part of the cells at a time",
                  with_commas(most_numbers)};
}

bool is_state_letter(char c) {
    return c >= 'A' && c <= 'X';
}

bool is_state_prefix(char c) {
    return c >= 'p' && c <= 'y';
}

/// The state that starts with `letter`; negative if that is none.
int take_state(char letter, Scanner& scanner) {
    if (is_state_prefix(letter) && is_state_letter(scanner.peek())) {
        return 24 * (letter - 'p' + 1) + scanner.take_char() - 'A' + 1;
    }
    if (is_state_letter(letter)) {
        return letter - 'A' + 1;
    }
    if (letter == 'b' || letter == '.') {
        return 0;
    }
    return letter == 'o' || is_state_prefix(letter) ? 1 : -1;
}

Integers parse_stars(std::string_view text, const Affine& move) {
    ArrayWriter array{false};
    Point at;
    for (const char c : text) {
        if (c == '*') {
            array.add(move(at), 1);
        }
        if (c == '*' || c == '.') {
            ++at.x;
        } else if (c == '\n' && at.x > 0) {
            at = {0, at.y + 1};
        }
    }
    return array.finish();
}

} // namespace

Point Affine::operator()(Point cell) const {
    __extension__ using Wide = __int128;
    const auto within = [](Wide value) {
        return value >= -max_coordinate && value < max_coordinate;
    };
    if (within(cell.x) && within(cell.y)) {
        const Wide x = offset.x + Wide{right.x} * cell.x + Wide{down.x} * cell.y;
        const Wide y = offset.y + Wide{right.y} * cell.x + Wide{down.y} * cell.y;
        if (within(x) && within(y)) {
            return {static_cast<Coordinate>(x), static_cast<Coordinate>(y)};
        }
    }
    throw InputError{"the cell ({}, {}) would be past the coordinate limit of {}", cell.x, cell.y,
                     max_coordinate};
}

void ArrayWriter::add(Point cell, Integer state) {
    if (std::ssize(array_) + 3 > most_numbers) {
        refuse_array();
    }
    array_.push_back(cell.x);
    array_.push_back(cell.y);
    if (with_states_) {
        array_.push_back(state);
    }
}

Integers ArrayWriter::finish() {
    if (with_states_ && !array_.empty() && !has_states(array_)) {
        array_.push_back(0);
    }
    return std::move(array_);
}

Integers array_of(const Cells& cells, const Rule& rule, Point origin) {
    if (cells.tree() != nullptr && cells.population() > most_numbers / 2) {
        refuse_array();
    }
    ArrayWriter array{rule.states > 2};
    cells.for_each_cell([&](Point cell, State state) { array.add(cell - origin, state); });
    return array.finish();
}

Integers parse_array(std::string_view text, const Affine& move) {
    if (text.find('*') != std::string_view::npos) {
        return parse_stars(text, move);
    }
    ArrayWriter array{std::ranges::any_of(
        text, [](char c) { return c == '.' || is_state_letter(c) || is_state_prefix(c); })};
    Point at;
    for (Scanner scanner{text.substr(0, text.find('!'))}; !scanner.done();) {
        const Coordinate count =
            std::clamp<Coordinate>(scanner.take_unsigned().value_or(1), 1, max_coordinate);
        const char letter = scanner.take_char();
        const int state = take_state(letter, scanner);
        if (state > 0 && count > most_numbers) {
            refuse_array();
        }
        for (Coordinate cell = 0; state > 0 && cell < count; ++cell) {
            array.add(move(at + Point{cell, 0}), state);
        }
        if (letter == '$') {
            at = {0, std::min(at.y + count, max_coordinate)};
        } else if (state >= 0) {
            at.x = std::min(at.x + count, max_coordinate);
        }
    }
    return array.finish();
}

} // namespace tessera::script

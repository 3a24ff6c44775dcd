#include "formats/runs.hpp"

#include "formats/limits.hpp"
#include "formats/text/lines.hpp"

namespace tessera::formats {

Coordinate RunReader::take_count(std::string_view place) {
    const Coordinate count = std::exchange(count_, std::nullopt).value_or(1);
    if (count == 0) {
        throw TextError{count_place_, "a run has a count of 0; remove it or correct the count"};
    }
    if (std::max(at_.x, at_.y) > limits::run_length) {
        throw TextError{place, "the runs add up past the size limit of {} cells",
                        limits::run_length};
    }
    return count;
}

void RunReader::put(int state, std::string_view place) {
    const Coordinate count = take_count(place);
    if (state != 0) {
        cells_.add({at_, count, static_cast<State>(state)}, place);
    }
    at_.x += count;
}

void RunReader::settle_prefix() {
    if (!prefix_.empty()) {
        put(1, std::exchange(prefix_, {}));
    }
}

void RunReader::read_letter(std::string_view place) {
    constexpr int states_per_prefix = 24;
    const char first_prefix = dialect_ == Dialect::mcell ? 'a' : 'p';
    const char letter = dialect_ == Dialect::capital_rle ? to_lower(place[0]) : place[0];
    if (letter >= 'A' && letter <= 'X') {
        const int band = prefix_.empty() ? 0 : prefix_[0] - first_prefix + 1;
        const int state = band * states_per_prefix + letter - 'A' + 1;
        const std::string_view start = band == 0 ? place : std::exchange(prefix_, {});
        if (state >= max_states) {
            throw TextError{start, "there is no state {}; the highest is {}", state,
                            max_states - 1};
        }
        put(state, start);
        return;
    }
    settle_prefix();
    if (letter >= first_prefix && letter < first_prefix + 10) {
        prefix_ = place;
    } else if (letter == '.' || letter == 'b') {
        put(0, place);
    } else if (letter == 'o' || letter == '*' || letter == 'z') {
        put(1, place);
    } else if (letter == '$') {
        at_ = {0, at_.y + take_count(place)};
    } else {
        throw TextError{place,
                        "{} is not a cell; runs are made of counts, b or . (dead), o or A to X "
                        "(alive) and $, and RLE ends with !",
                        quoted_character(place)};
    }
}

std::string_view RunReader::read(std::string_view line) {
    for (; !line.empty(); line.remove_prefix(1)) {
        const char c = line.front();
        if (is_digit(c)) {
            settle_prefix();
            count_place_ = count_ ? count_place_ : line;
            count_ = std::min(count_.value_or(0), limits::run_length / 5) * 10 + (c - '0');
            if (*count_ > limits::run_length) {
                throw TextError{count_place_, "the run's count is past the size limit of {}",
                                limits::run_length};
            }
        } else if ((c == 'o' || c == 'b') && dialect_ == Dialect::rle && prefix_.empty()) {
            put(c == 'o' ? 1 : 0, line); // Nearly all of a large file goes this short way.
        } else if (c == '!' || line.starts_with("[[")) {
            settle_prefix();
            count_.reset();
            break;
        } else if (!is_space(c)) {
            read_letter(line);
        }
    }
    return line;
}

void RunReader::finish() {
    settle_prefix();
    if (count_) {
        throw TextError{count_place_, "the pattern stops after a count; it seems to be cut short"};
    }
}

} // namespace tessera::formats

#include "formats/parity/margins.hpp"
#include "formats/writers.hpp"
#include "rules/rule_text.hpp"

#include <fmt/format.h>

namespace tessera::formats {
namespace {

/// Appends runs to a text, in lines of at most 70 characters that never split a run.
class RunWriter {
public:
    RunWriter(std::string& text, bool two_states)
        : text_{text}, line_start_{text.size()}, two_states_{two_states} {}

    void put_cells(Coordinate count, State state) {
        constexpr int states_per_prefix = 24;
        const int band = (state - 1) / states_per_prefix;
        if (two_states_) {
            put(count, state == 0 ? 'b' : 'o');
        } else if (state == 0) {
            put(count, '.');
        } else {
            put(count, static_cast<char>('A' + (state - 1) % states_per_prefix),
                band > 0 ? static_cast<char>('p' + band - 1) : '\0');
        }
    }

    void put(Coordinate count, char letter, char prefix = '\0') {
        constexpr std::size_t line_length = 70;
        if (count == 0) {
            return;
        }
        const std::size_t start = text_.size();
        if (count > 1) {
            const fmt::format_int digits{count};
            text_.append(digits.data(), digits.size());
        }
        if (prefix != '\0') {
            text_ += prefix;
        }
        text_ += letter;
        if (text_.size() - line_start_ > line_length) {
            text_.insert(start, 1, '\n');
            line_start_ = start + 1;
            require_readable_size(text_.size());
        }
    }

private:
    std::string& text_;
    std::size_t line_start_;
    bool two_states_;
};

} // namespace

void append_bare_rle(std::string& text, const Pattern& pattern, const Rect& bounds) {
    text += fmt::format("x = {}, y = {}, rule = {}\n", bounds.width, bounds.height,
                        to_string(pattern.rule, pattern.grid));

    RunWriter runs{text, pattern.rule.states == 2};
    Point at = bounds.origin();
    pattern.cells.for_each_run([&](const Run& run) {
        if (run.start.y > at.y) {
            runs.put(run.start.y - at.y, '$');
            at.x = bounds.x;
        }
        runs.put_cells(run.start.x - at.x, 0);
        runs.put_cells(run.length, run.state);
        at = run.start + Point{run.length, 0};
    });
    runs.put(1, '!');
    text += '\n';
}

std::string write_rle(const Pattern& pattern) {
    const Rect bounds = bounds_with_parity(pattern).value_or(pattern.cells.bounds());
    std::string text;
    // Golly looks for this on the first line only.
    if (bounds.origin() != Point{} || pattern.generation != 0 || pattern.grid != Grid{}) {
        text += fmt::format("#CXRLE Pos={},{}", bounds.x, bounds.y);
        text += pattern.generation != 0 ? fmt::format(" Gen={}\n", pattern.generation) : "\n";
    }
    text += write_description(pattern.description, tagged_marks);
    append_bare_rle(text, pattern, bounds);
    text += write_table(pattern.rule, "");
    return text;
}

} // namespace tessera::formats

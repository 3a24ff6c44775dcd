#pragma once

// Golly's cell arrays: pairs of x and y or, if the length is odd, triples with a state. An even
// number of triples has a 0 after it.

#include "automaton/rule.hpp"

#include <string_view>
#include <vector>

namespace tessera::script {

using Integer = std::int64_t;
using Integers = std::vector<Integer>;

/// The most memory that a script's own values may take.
constexpr std::size_t max_script_bytes = std::size_t{1} << 30U;

/// Moves a cell to `offset + right * x + down * y`.
struct Affine {
    Point offset;
    Point right{1, 0};
    Point down{0, 1};

    /// Throws InputError past the coordinate limit.
    [[nodiscard]] Point operator()(Point cell) const;
};

[[nodiscard]] inline bool has_states(const Integers& array) {
    return array.size() % 2 == 1;
}

/// Calls `visit(point, state)` for each cell of an array, in its order.
template <class Visit>
void for_each_listed(const Integers& array, Visit visit) {
    const std::size_t width = has_states(array) ? 3 : 2;
    for (std::size_t at = 0; at + width <= array.size(); at += width) {
        visit(Point{array[at], array[at + 1]}, width == 3 ? array[at + 2] : 1);
    }
}

class ArrayWriter {
public:
    explicit ArrayWriter(bool with_states) : with_states_{with_states} {}

    /// Throws Failure if the array would take more than a script may have.
    void add(Point cell, Integer state);
    [[nodiscard]] Integers finish();

private:
    bool with_states_;
    Integers array_;
};

/// In reading order, counted from `origin`.
[[nodiscard]] Integers array_of(const Cells& cells, const Rule& rule, Point origin = {});

/// Reads bare RLE, or rows of dots and stars. As in Golly, any other character is skipped.
[[nodiscard]] Integers parse_array(std::string_view text, const Affine& move);

} // namespace tessera::script

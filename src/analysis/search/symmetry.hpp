#pragma once

#include "automaton/soup.hpp"

#include <span>
#include <string_view>
#include <vector>

namespace tessera {

/// One of Catagolue's ways to make a soup out of a random square.
struct Symmetry {
    /// Which copies of the square there are, above it and to its left.
    enum class Copies {
        none,
        mirrored,      ///< One, above.
        half_turned,   ///< One, opposite.
        mirrored_both, ///< Three.
        turned,        ///< Three, each a quarter turn on.
    };

    std::string_view name;
    std::string_view description;
    Copies copies = Copies::none;
    /// Whether the square is first mirrored in its diagonal.
    bool diagonal = false;
    /// 1 where the copies share the square's first column or row, and 0 where they lie beside it.
    Point overlap;
    /// Catagolue's 256 random cells are laid in rows of this length.
    Coordinate row_length = 16;

    bool operator==(const Symmetry&) const = default;
};

/// The first is C1, which has no symmetry at all.
[[nodiscard]] std::span<const Symmetry> symmetries();

/// Those that are symmetries of the square, and not only other shapes of soup.
[[nodiscard]] std::span<const Symmetry> square_symmetries();

/// In any letter case. Throws InputError, listing the names.
[[nodiscard]] const Symmetry& parse_symmetry(std::string_view name);

/// The soup made from a square whose corner is the origin. Both are live cells in reading order.
[[nodiscard]] std::vector<Point> with_symmetry(const std::vector<Point>& square,
                                               const Symmetry& symmetry);

constexpr Coordinate max_symmetric_soup_side = 4096;

/// A random fill of the largest part in the middle of `region` that can have the symmetry, up to
/// `max_symmetric_soup_side` each way.
[[nodiscard]] Cells symmetric_soup(const Soup& soup, const Rect& region, const Symmetry& symmetry);

} // namespace tessera

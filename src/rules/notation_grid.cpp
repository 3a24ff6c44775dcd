#include "rules/rule_notations.hpp"
#include "support/error.hpp"
#include "support/scanner.hpp"

namespace tessera::notation {
namespace {

/// In the order of Topology.
constexpr std::string_view topology_letters = "PTKCS";

/// A width or a height with its marks: `30*+1`.
struct Side {
    Coordinate length = 0;
    bool twisted = false;
    Coordinate shift = 0;
};

Topology take_topology(Scanner& scanner) {
    for (std::size_t topology = 0; topology < topology_letters.size(); ++topology) {
        if (scanner.take(topology_letters.substr(topology, 1))) {
            return static_cast<Topology>(topology);
        }
    }
    throw InputError{"the grid must start with P (plane), T (torus), K (Klein bottle), "
                     "C (cross-surface) or S (sphere), as in :T64,48"};
}

Side take_side(Scanner& scanner, Topology topology) {
    const std::optional<Coordinate> length = scanner.take_unsigned();
    if (!length) {
        throw InputError{"the grid's size is missing; write it as in :T64,48"};
    }
    if (*length > max_grid_side) {
        throw InputError{"the grid is past the size limit of {} cells a side", max_grid_side};
    }
    const Side side{*length, scanner.take("*"), scanner.take_signed().value_or(0)};
    if (side.twisted && topology != Topology::klein_bottle) {
        throw InputError{"only a Klein bottle takes a star; remove it, or write :K"};
    }
    if (side.shift != 0 && topology != Topology::torus && !side.twisted) {
        throw InputError{"only a torus, or the starred edges of a Klein bottle, can be shifted"};
    }
    return side;
}

void check_sides(Topology topology, const Side& across, const Side& down) {
    const bool bounded = across.length > 0 && down.length > 0;
    if (!bounded && topology != Topology::plane && topology != Topology::torus) {
        throw InputError{"only a plane or a torus can have an infinite side; replace the 0"};
    }
    if (!bounded && (across.shift != 0 || down.shift != 0)) {
        throw InputError{"a grid with an infinite side cannot be shifted"};
    }
    if (across.shift != 0 && down.shift != 0) {
        throw InputError{"only one pair of edges can be shifted; remove one shift"};
    }
    if (across.twisted && down.twisted) {
        throw InputError{"a Klein bottle has one star; for two twists write :C (cross-surface)"};
    }
    if (topology == Topology::sphere && across.length != down.length) {
        throw InputError{"a sphere is square; give one size, as in :S30"};
    }
}

} // namespace

Grid read_grid(std::string_view text) {
    Scanner scanner{text};
    const Topology topology = scanner.done() ? Topology::plane : take_topology(scanner);
    // Golly takes a suffix without a size for the infinite plane.
    if (scanner.done()) {
        return {};
    }
    const Side across = take_side(scanner, topology);
    const Side down = scanner.take(",") ? take_side(scanner, topology) : Side{across.length};
    if (!scanner.done()) {
        throw InputError{"{} does not belong in a grid; write one such as :T64,48",
                         quoted_excerpt(scanner.rest())};
    }
    check_sides(topology, across, down);
    if (across.length == 0 && down.length == 0) {
        return {};
    }
    Grid grid{topology, across.length, down.length};
    const bool klein = topology == Topology::klein_bottle;
    const bool on_sides = klein ? !across.twisted : down.shift != 0;
    const Side& special = on_sides ? down : across;
    grid.shift = special.shift != 0 ? special.shift % special.length : 0;
    if (klein) {
        // Every shift of twisted edges amounts to one cell if their length is even, else to none.
        grid.shift = grid.shift != 0 && special.length % 2 == 0 ? 1 : 0;
    }
    if (on_sides && (klein || grid.shift != 0)) {
        grid.special_edges = EdgePair::left_right;
    }
    return grid;
}

std::string write_grid(const Grid& grid) {
    const auto side = [&](Coordinate length, EdgePair edges) {
        const bool starred = grid.topology == Topology::klein_bottle && grid.twists(edges);
        const Coordinate shift = grid.shift_of(edges);
        return fmt::format("{}{}{}", length, starred ? "*" : "",
                           shift != 0 ? fmt::format("{:+}", shift) : "");
    };
    const std::string text = topology_letters[static_cast<std::size_t>(grid.topology)] +
                             side(grid.width, EdgePair::top_bottom);
    return grid.topology == Topology::sphere ? text
                                             : text + ',' + side(grid.height, EdgePair::left_right);
}

} // namespace tessera::notation

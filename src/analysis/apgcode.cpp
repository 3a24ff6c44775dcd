#include "analysis/apgcode.hpp"

#include "automaton/parity.hpp"

#include <string_view>
#include <utility>

namespace tessera {
namespace {

constexpr std::string_view base36 = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr Coordinate strip_height = 5;

void append_blank_columns(std::string& code, Coordinate count) {
    constexpr Coordinate longest = 39;
    for (; count > longest; count -= longest) {
        code += "yz";
    }
    if (count >= 4) {
        code += {'y', base36[static_cast<std::size_t>(count - 4)]};
    } else if (count > 0) {
        code += "0wx"[count - 1];
    }
}

/// A cell, with a bit for each layer of the code that it is in. The first layer has the live cells,
/// the second the dying ones, and the rest spell in binary how much longer those last.
struct LayeredCell {
    Point at;
    unsigned layers = 0;
};

/// Extended Wechsler format: strips five cells tall, with a digit for each column.
void append_layer(std::string& code, const std::vector<LayeredCell>& cells, const Rect& bounds,
                  unsigned layer) {
    const Rect strips{0, 0, bounds.width, ceil_div(bounds.height, strip_height)};
    std::vector<std::size_t> digits(static_cast<std::size_t>(strips.area()));
    for (const LayeredCell& cell : cells) {
        const Point at = cell.at - bounds.origin();
        digits[static_cast<std::size_t>(at.y / strip_height * strips.width + at.x)] |=
            std::size_t{cell.layers >> layer & 1U} << (at.y % strip_height);
    }
    Point next;
    for_each_point(strips, [&, digit = digits.begin()](Point column) mutable {
        if (*digit != 0) {
            for (; next.y < column.y; next = {0, next.y + 1}) {
                code += 'z';
            }
            append_blank_columns(code, column.x - next.x);
            code += base36[*digit];
            next.x = column.x + 1;
        }
        ++digit;
    });
    code += next == Point{} ? "0" : "";
}

std::string wechsler_code(std::vector<LayeredCell> cells, const Orientation& orientation) {
    Rect bounds;
    unsigned used = 0;
    for (auto& [at, layers] : cells) {
        at = orientation(at);
        bounds = bounds.united({at.x, at.y, 1, 1});
        used |= layers;
    }
    std::string code;
    for (unsigned layer = 0; used >> layer != 0; ++layer) {
        code += layer > 0 ? "_" : "";
        append_layer(code, cells, bounds, layer);
    }
    return code;
}

} // namespace

ApgcodeSearch::ApgcodeSearch(const Rule& rule)
    : orientations_{orientations_of(lattice_of(rule))},
      states_{rule.follows_transition() ? rule.states : 2} {
    // A code does not say where its cells lie among blocks or triangles.
    writable_ = !has_parity(rule);
    std::erase_if(orientations_, [&](const Orientation& turned) {
        return !writable_ || !has_symmetry(rule, turned);
    });
}

void ApgcodeSearch::consider(const Cells& phase) {
    // Catagolue passes over a phase that is beyond either of these.
    constexpr double max_area = 5000;
    constexpr std::size_t max_length = 1280;
    writable_ = writable_ && !phase.empty() && phase.highest_state() < states_;
    // A character stands for five live cells at most.
    if (!writable_ || phase.bounds().expanded(1).rough_area() > max_area ||
        (!best_.empty() && phase.population() > strip_height * std::ssize(best_))) {
        return;
    }
    std::vector<LayeredCell> cells;
    phase.for_each_cell([&](Point at, State state) {
        cells.push_back(
            {at, static_cast<unsigned>(state == 1 ? 1 : 2 + 4 * (states_ - 1 - state))});
    });
    for (const Orientation& orientation : orientations_) {
        std::string code = wechsler_code(cells, orientation);
        if (best_.empty() ? code.size() <= max_length
                          : std::pair{code.size(), code} < std::pair{best_.size(), best_}) {
            best_ = std::move(code);
        }
    }
}

std::optional<std::string> ApgcodeSearch::best() const {
    return writable_ && !best_.empty() ? std::optional{best_} : std::nullopt;
}

std::optional<std::string> ApgcodeSearch::apgcode(Generation period, bool moves,
                                                  std::int64_t population) const {
    if (!writable_) {
        return std::nullopt;
    }
    const std::string periodic = (moves ? 'q' : 'p') + std::to_string(period);
    const std::string prefix = moves || period > 1 ? periodic : 's' + std::to_string(population);
    return best_.empty() ? "ov_" + prefix : 'x' + prefix + '_' + best_;
}

} // namespace tessera

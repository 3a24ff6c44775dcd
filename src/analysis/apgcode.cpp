#include "analysis/apgcode.hpp"

#include "automaton/parity.hpp"

#include <map>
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

/// Extended Wechsler format: strips five cells tall, with a digit for each column.
std::string wechsler_code(const Cells& cells, const Orientation& orientation) {
    Point corner{max_coordinate * 2, max_coordinate * 2};
    cells.for_each_cell([&](Point cell, State /*state*/) {
        const Point image = orientation(cell);
        corner = {std::min(corner.x, image.x), std::min(corner.y, image.y)};
    });
    std::map<Point, std::size_t> columns;
    cells.for_each_cell([&](Point cell, State /*state*/) {
        const Point image = orientation(cell) - corner;
        columns[{image.x, image.y / strip_height}] |= std::size_t{1} << (image.y % strip_height);
    });

    std::string code;
    Point next;
    for (const auto& [column, digit] : columns) {
        for (; next.y < column.y; next = {0, next.y + 1}) {
            code += 'z';
        }
        append_blank_columns(code, column.x - next.x);
        code += base36[digit];
        next.x = column.x + 1;
    }
    return code;
}

} // namespace

ApgcodeSearch::ApgcodeSearch(const Rule& rule) : orientations_{orientations_of(lattice_of(rule))} {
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
    writable_ = writable_ && phase.highest_state() == 1;
    // A character stands for five live cells at most.
    if (!writable_ || phase.bounds().expanded(1).rough_area() > max_area ||
        (!best_.empty() && phase.population() > strip_height * std::ssize(best_))) {
        return;
    }
    for (const Orientation& orientation : orientations_) {
        std::string code = wechsler_code(phase, orientation);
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

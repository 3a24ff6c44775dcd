#include "engines/cpu/wide_stepper.hpp"

#include "automaton/family.hpp"

namespace tessera::cpu {
namespace {

/// A rectangle of cells of one weight.
struct Slab {
    Rect cells;
    int weight = 0;
};

/// A neighbourhood as rectangles around the origin, with the centre's weight raised by `own`.
std::vector<Slab> slabs_of(const RangeRule& rule, int own) {
    std::vector<Slab> slabs;
    // By the column that it starts in, the last slab.
    std::vector<std::size_t> latest(2 * static_cast<std::size_t>(rule.range) + 1);
    for (int dy = -rule.range; dy <= rule.range; ++dy) {
        const auto weight_at = [&](int dx) {
            return rule.weight(dx, dy) + (dx == 0 && dy == 0 ? own : 0);
        };
        for (int dx = -rule.range; dx <= rule.range;) {
            Slab run{{dx, dy, 0, 1}, weight_at(dx)};
            std::size_t& above = latest[static_cast<std::size_t>(dx) + rule.range];
            for (; dx <= rule.range && weight_at(dx) == run.weight; ++dx) {
                ++run.cells.width;
            }
            if (above < slabs.size() && slabs[above].weight == run.weight &&
                slabs[above].cells.x == run.cells.x &&
                slabs[above].cells.width == run.cells.width && slabs[above].cells.bottom() == dy) {
                ++slabs[above].cells.height;
            } else if (run.weight != 0) {
                above = slabs.size();
                slabs.push_back(run);
            }
        }
    }
    return slabs;
}

/// For each corner between the cells of an area, what the cells above and left of it count for.
class SummedArea {
public:
    SummedArea(const RangeRule& rule, const Bitmap& cells, const Rect& area)
        : area_{area}, sums_(static_cast<std::size_t>((area.width + 1) * (area.height + 1))) {
        for (Coordinate y = area.y; y < area.bottom(); ++y) {
            int in_row = 0;
            for (Coordinate x = area.x; x < area.right(); ++x) {
                in_row += rule.weight_of(cells.at({x, y}));
                sums_[index({x + 1, y + 1})] = sums_[index({x + 1, y})] + in_row;
            }
        }
    }

    /// Adds the cells in `first` to the first count, in `first` moved right by one to the
    /// second, and so on.
    void add_along_row(const Rect& first, int weight, std::vector<int>& counts) const {
        const int* top = &sums_[index(first.origin())];
        const int* bottom = &sums_[index({first.x, first.bottom()})];
        // Around a small pattern, most of a wide neighbourhood's slabs pass over nothing.
        if (const Coordinate swept = first.width + std::ssize(counts) - 1;
            bottom[swept] - *bottom == top[swept] - *top) {
            return;
        }
        for (int& count : counts) {
            count += weight * (bottom[first.width] - *bottom - top[first.width] + *top);
            ++top;
            ++bottom;
        }
    }

private:
    [[nodiscard]] std::size_t index(Point corner) const {
        return static_cast<std::size_t>((corner.y - area_.y) * (area_.width + 1) + corner.x -
                                        area_.x);
    }

    Rect area_;
    std::vector<int> sums_;
};

} // namespace

void step_wide(const Rule& rule, const Bitmap& from, const Bitmap& to, const Rect& region,
               ThreadPool& pool) {
    const auto& wide = *family_as<RangeRule>(rule);
    // Counting the centre in keeps a solid shape in one piece.
    const int own = wide.weights.empty() && wide.weight(0, 0) == 0 ? 1 : 0;
    const std::vector<Slab> slabs = slabs_of(wide, own);
    // Blocks share no word, and are large enough for their margins not to dominate.
    const Coordinate side = ceil_div(Coordinate{4} * wide.range, 256) * 256;
    std::vector<Rect> blocks;
    for_each_point(region.in_blocks(side, side), [&](Point block) {
        blocks.push_back(region.intersected({block.x * side, block.y * side, side, side}));
    });
    pool.run(blocks.size(), [&](std::size_t job, std::size_t /*thread*/) {
        const Rect& block = blocks[job];
        const SummedArea sums{wide, from, block.expanded(wide.range)};
        for (Coordinate y = block.y; y < block.bottom(); ++y) {
            std::vector<int> counts(static_cast<std::size_t>(block.width));
            for (const auto& [cells, weight] : slabs) {
                sums.add_along_row(cells.translated({block.x, y}), weight, counts);
            }
            for (Point cell{block.x, y}; const int count : counts) {
                const State state = from.at(cell);
                const bool lives = wide.lives(state == 1, state == 1 ? count - own : count);
                to.set(cell, rule.next_state(state, lives));
                ++cell.x;
            }
        }
    });
}

} // namespace tessera::cpu

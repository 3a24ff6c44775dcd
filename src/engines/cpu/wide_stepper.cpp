#include "engines/cpu/wide_stepper.hpp"

namespace tessera::cpu {
namespace {

/// A neighbourhood as a stack of rectangles around the origin.
std::vector<Rect> slabs_of(const RangeRule& rule) {
    std::vector<Rect> slabs;
    for (int dy = -rule.range; dy <= rule.range; ++dy) {
        const int reach = rule.half_width(dy);
        if (slabs.empty() || slabs.back().x != -reach) {
            slabs.push_back({-reach, dy, 2 * reach + 1, 0});
        }
        ++slabs.back().height;
    }
    return slabs;
}

/// For each corner between the cells of an area, the live cells above and left of it.
class SummedArea {
public:
    SummedArea(const Bitmap& cells, const Rect& area)
        : area_{area}, sums_(static_cast<std::size_t>((area.width + 1) * (area.height + 1))) {
        for (Coordinate y = area.y; y < area.bottom(); ++y) {
            int in_row = 0;
            for (Coordinate x = area.x; x < area.right(); ++x) {
                in_row += cells.at({x, y}) == 1 ? 1 : 0;
                sums_[index({x + 1, y + 1})] = sums_[index({x + 1, y})] + in_row;
            }
        }
    }

    /// Adds the live cells in `first` to the first count, in `first` moved right by one to the
    /// second, and so on.
    void add_along_row(const Rect& first, std::vector<int>& counts) const {
        const int* top = &sums_[index(first.origin())];
        const int* bottom = &sums_[index({first.x, first.bottom()})];
        for (int& count : counts) {
            count += bottom[first.width] - *bottom - top[first.width] + *top;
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
    const auto& wide = std::get<RangeRule>(rule.transition);
    const std::vector<Rect> slabs = slabs_of(wide);
    // Blocks share no word, and are large enough for their margins not to dominate.
    const Coordinate side = ceil_div(Coordinate{4} * wide.range, 256) * 256;
    std::vector<Rect> blocks;
    for_each_point(region.in_blocks(side, side), [&](Point block) {
        blocks.push_back(region.intersected({block.x * side, block.y * side, side, side}));
    });
    pool.run(blocks.size(), [&](std::size_t job, std::size_t /*thread*/) {
        const Rect& block = blocks[job];
        const SummedArea sums{from, block.expanded(wide.range)};
        for (Coordinate y = block.y; y < block.bottom(); ++y) {
            std::vector<int> counts(static_cast<std::size_t>(block.width));
            for (const Rect& slab : slabs) {
                sums.add_along_row(slab.translated({block.x, y}), counts);
            }
            for (Point cell{block.x, y}; const int count : counts) {
                const State state = from.at(cell);
                const bool lives = wide.lives(state == 1, state == 1 ? count - 1 : count);
                to.set(cell, rule.next_state(state, lives));
                ++cell.x;
            }
        }
    });
}

} // namespace tessera::cpu

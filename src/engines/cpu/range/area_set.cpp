#include "engines/cpu/range/area_set.hpp"

namespace tessera::cpu {

AreaSet::AreaSet(const Layout& layout)
    // Blocks are large enough for their margins not to dominate.
    : real_{layout.live}, side_{ceil_div(Coordinate{4} * layout.range, 128) * 128},
      blocks_across_{ceil_div(real_.right(), side_)} {}

void AreaSet::insert(const Rect& cells) {
    blocks_.resize(static_cast<std::size_t>(blocks_across_ * ceil_div(real_.bottom(), side_)));
    const Rect real = cells.intersected(real_);
    for_each_point(real.in_blocks(side_, side_), [&](Point block) {
        const auto index = static_cast<std::size_t>(block.y * blocks_across_ + block.x);
        if (blocks_[index].empty()) {
            occupied_.push_back(index);
        }
        blocks_[index] = blocks_[index].united(
            real.intersected({block.x * side_, block.y * side_, side_, side_}));
    });
}

std::vector<Rect> AreaSet::take(Coordinate cells, Coordinate cells_each) {
    std::vector<Rect> taken;
    while (cells > 0 && !empty()) {
        Rect& rest = blocks_[occupied_.back()];
        Rect part = rest;
        // The kernel takes four rows at a time.
        part.height = std::min(rest.height, ceil_div(cells_each, 4 * rest.width) * 4);
        rest = Rect::from_edges(rest.x, part.bottom(), rest.right(), rest.bottom());
        if (rest.empty()) {
            occupied_.pop_back();
        }
        cells -= taken.emplace_back(part).area();
    }
    return taken;
}

} // namespace tessera::cpu

#include "games/slide/pattern_table.hpp"

#include <bit>

namespace tessera::games::slide {
namespace {

/// A bit for each cell.
using CellSet = std::uint32_t;

class PatternSearch {
public:
    PatternSearch(BoardShape shape, std::size_t tile_count)
        : tile_count_{tile_count}, width_{static_cast<unsigned>(shape.width)},
          all_{(1U << static_cast<unsigned>(shape.area())) - 1},
          moves_(std::size_t{1} << (4 * tile_count), unreached), gaps_seen_(moves_.size()) {
        for (Cell cell = 0; cell < shape.area(); cell += shape.width) {
            first_column_ |= 1U << static_cast<unsigned>(cell);
        }
    }

    /// Breadth first from the goal, which works because every move can be taken back.
    std::optional<PatternTable> run(std::uint32_t home, CellSet gap, Meter& meter) {
        reach(home, gap, free_cells(home));
        std::vector<Situation> level;
        while (!next_level_.empty()) {
            level.swap(next_level_);
            next_level_.clear();
            ++depth_;
            meter.add(level.size());
            if (meter.exhausted()) {
                return std::nullopt;
            }
            for (const Situation& situation : level) {
                expand(situation);
            }
        }
        return std::move(moves_);
    }

private:
    static constexpr std::uint8_t unreached = 0xFF;

    /// A placement, and all the cells that the gap can get to without moving the group's tiles.
    struct Situation {
        std::uint32_t placement;
        CellSet gap_region;
    };

    [[nodiscard]] CellSet around(CellSet cells) const {
        return cells << width_ | cells >> width_ | (cells << 1U & ~first_column_) |
               (cells & ~first_column_) >> 1U;
    }

    [[nodiscard]] CellSet free_cells(std::uint32_t placement) const {
        CellSet cells = all_;
        for (std::size_t i = 0; i < tile_count_; ++i) {
            cells &= ~(1U << (placement >> (4 * i) & 0xFU));
        }
        return cells;
    }

    void reach(std::uint32_t placement, CellSet gap, CellSet free) {
        if ((gaps_seen_[placement] & gap) != 0) {
            return;
        }
        CellSet region = gap;
        for (CellSet known = 0; known != region;) {
            known = region;
            region |= around(region) & free;
        }
        gaps_seen_[placement] |= static_cast<std::uint16_t>(region);
        moves_[placement] = std::min(moves_[placement], depth_);
        next_level_.push_back({placement, region});
    }

    void expand(const Situation& situation) {
        const CellSet free = free_cells(situation.placement);
        for (std::size_t shift = 0; shift < 4 * tile_count_; shift += 4) {
            const std::uint32_t cell = situation.placement >> shift & 0xFU;
            const CellSet from = 1U << cell;
            for (CellSet to = around(from) & situation.gap_region; to != 0; to &= to - 1) {
                const auto target = static_cast<std::uint32_t>(std::countr_zero(to));
                reach(situation.placement ^ (cell ^ target) << shift, from,
                      free ^ from ^ 1U << target);
            }
        }
    }

    std::size_t tile_count_;
    unsigned width_;
    CellSet all_;
    CellSet first_column_ = 0;
    std::uint8_t depth_ = 0;
    PatternTable moves_;
    std::vector<std::uint16_t> gaps_seen_;
    std::vector<Situation> next_level_;
};

} // namespace

std::optional<PatternTable> build_pattern_table(const Board& goal, std::span<const Cell> group,
                                                Meter& meter) {
    std::uint32_t home = 0;
    for (std::size_t i = 0; i < group.size(); ++i) {
        home |= static_cast<std::uint32_t>(group[i]) << (4 * i);
    }
    const CellSet gap = 1U << static_cast<unsigned>(goal.find(0));
    return PatternSearch{goal.shape(), group.size()}.run(home, gap, meter);
}

} // namespace tessera::games::slide

#include "engines/cpu/range/sum_plan.hpp"

#include <limits>
#include <utility>

namespace tessera::cpu {
namespace {

/// How the weights of a neighbourhood change from each cell to the one on its right.
class WeightChanges {
public:
    WeightChanges(const RangeRule& rule, int own)
        : area_{Rect::from_edges(-rule.range - 1, -rule.range, rule.range + 1, rule.range + 1)} {
        for (int dy = -rule.range; dy <= rule.range; ++dy) {
            for (int dx = -rule.range, left = 0; dx <= rule.range + 1; ++dx) {
                const int weight = rule.weight(dx, dy) + (dx == 0 && dy == 0 ? own : 0);
                changes_.push_back(std::exchange(left, weight) - weight);
                total_weight_ += std::abs(weight);
            }
        }
    }

    [[nodiscard]] const Rect& area() const { return area_; }
    [[nodiscard]] std::int64_t total_weight() const { return total_weight_; }
    int& at(Point offset) {
        return changes_[static_cast<std::size_t>((offset.y - area_.y) * area_.width + offset.x -
                                                 area_.x)];
    }
    /// How many equal changes lie in a line.
    Coordinate run_length(Point first, Point direction) {
        Coordinate length = 1;
        while (area_.contains(first + direction * length) &&
               at(first + direction * length) == at(first)) {
            ++length;
        }
        return length;
    }

private:
    Rect area_;
    std::vector<int> changes_;
    std::int64_t total_weight_ = 0;
};

std::vector<SumPlan::Term> terms_of(WeightChanges& changes) {
    std::vector<SumPlan::Term> terms;
    for_each_point(changes.area(), [&](Point first) {
        const int weight = changes.at(first);
        // A run of two saves nothing.
        Coordinate longest = 2;
        std::size_t best = 0;
        for (std::size_t table = 1; weight != 0 && table < SumPlan::directions.size(); ++table) {
            if (const Coordinate length = changes.run_length(first, SumPlan::directions[table]);
                length > longest) {
                longest = length;
                best = table;
            }
        }
        if (best != 0) {
            const Point direction = SumPlan::directions[best];
            terms.push_back({best, first + direction * (longest - 1), weight});
            terms.push_back({best, first - direction, -weight});
            for (Coordinate step = 0; step < longest; ++step) {
                changes.at(first + direction * step) = 0;
            }
        } else if (weight != 0) {
            terms.push_back({0, first, weight});
        }
    });
    return terms;
}

} // namespace

SumPlan::SumPlan(const RangeRule& rule) : range{rule.range} {
    // Counting the centre in keeps a solid shape in one piece.
    const int own =
        rule.weights.empty() && rule.state_weights.empty() && rule.weight(0, 0) == 0 ? 1 : 0;
    WeightChanges changes{rule, own};
    terms = terms_of(changes);
    const int heaviest = rule.state_weights.empty() ? 1 : std::ranges::max(rule.state_weights);
    fits_16_bits = changes.total_weight() * heaviest <= std::numeric_limits<std::uint16_t>::max();
    const int most = rule.neighbour_count();
    for (const int alive : {0, 1}) {
        for (const auto& [low, high] : alive == 1 ? rule.survival : rule.birth) {
            if (low <= most) {
                lives_on.at(alive).push_back(
                    {low + own * alive, std::min(high, most) + own * alive});
            }
        }
    }
}

} // namespace tessera::cpu

#include "analysis/census/separation.hpp"

#include "analysis/census/disjoint_sets.hpp"
#include "automaton/family.hpp"
#include "automaton/phases.hpp"

#include <map>
#include <set>

// Cells that touch form islands, which cannot be divided. Islands then meet only at dead cells
// between them. A group of islands runs the same alone unless it would give birth at such a cell.

namespace tessera {
namespace {

using Island = std::size_t;
using Islands = std::vector<Island>;

/// A dead cell that stays dead, between two or more islands.
struct Border {
    /// Each island's part of the cell's neighbourhood, in the order of the islands.
    std::vector<std::pair<Island, Block>> shares;
    /// Of the generation.
    std::size_t parity = 0;

    auto operator<=>(const Border&) const = default;
};

using RulesByParity = std::array<BlockRule, 2>;

/// Whether the islands for which `chosen` holds would give birth at the border.
template <class Chosen>
bool gives_birth(const Border& border, const RulesByParity& rules, Chosen chosen) {
    Block block = 0;
    for (std::size_t share = 0; share < border.shares.size(); ++share) {
        block |= chosen(share) ? border.shares[share].second : 0;
    }
    return rules[border.parity].lives[block];
}

/// Finds the islands of a periodic pattern, and the borders that hold some together.
class IslandMap {
public:
    IslandMap(const std::vector<CellList>& phases, Point displacement, const RulesByParity& rules)
        : phases_{phases}, displacement_{displacement}, rules_{rules} {
        const Block used = neighbour_bits(rules[0].neighbourhood) | centre_bit;
        for_each_point({-1, -1, 3, 3}, [&](Point offset) {
            if ((used & bit_of(offset)) != 0) {
                offsets_.push_back(offset);
            }
        });
        for (const CellList& phase : phases) {
            if (!moves() && !layers_.empty()) {
                layers_[0] = united(layers_[0], phase);
            } else {
                layers_.push_back(phase);
            }
        }
        for (const CellList& layer : layers_) {
            starts_.push_back(starts_.back() + layer.size());
        }
        islands_ = find_islands();
    }

    [[nodiscard]] std::size_t count() const { return islands_.sets; }
    [[nodiscard]] Island island_at(std::size_t phase, Point cell) const {
        return islands_.set_of[*node_at(phase, cell)];
    }

    /// Only those where some of the islands would give birth without the others.
    [[nodiscard]] std::set<Border> binding_borders() const {
        std::set<Border> borders;
        for (std::size_t phase = 0; phase < phases_.size(); ++phase) {
            std::map<Point, std::map<Island, Block>> seen;
            for (const Point cell : phases_[phase]) {
                const Island island = island_at(phase, cell);
                for (const Point offset : offsets_) {
                    seen[cell - offset][island] |= bit_of(offset);
                }
            }
            for (const auto& [cell, shares] : seen) {
                if (shares.size() > 1) {
                    borders.insert({{shares.begin(), shares.end()}, phase % 2});
                }
            }
        }
        std::erase_if(borders, [&](const Border& border) { return !binds(border); });
        return borders;
    }

private:
    static Block bit_of(Point offset) {
        return block_bit(static_cast<int>(offset.x), static_cast<int>(offset.y));
    }
    [[nodiscard]] bool moves() const { return displacement_ != Point{}; }

    [[nodiscard]] bool binds(const Border& border) const {
        for (unsigned subset = 1; subset < 1U << border.shares.size(); ++subset) {
            if (gives_birth(border, rules_, [&](std::size_t at) { return subset >> at & 1U; })) {
                return true;
            }
        }
        return false;
    }

    /// The phase after the last is the first, moved.
    [[nodiscard]] std::optional<std::size_t> node_at(std::size_t phase, Point cell) const {
        const std::size_t layer = phase % layers_.size();
        const Point wanted = phase == phases_.size() ? cell - displacement_ : cell;
        const auto found = std::ranges::lower_bound(layers_[layer], wanted);
        if (found == layers_[layer].end() || *found != wanted) {
            return std::nullopt;
        }
        return starts_[layer] + static_cast<std::size_t>(found - layers_[layer].begin());
    }

    /// A cell is joined to its neighbours, now and in the next phase.
    [[nodiscard]] DisjointSets::Numbering find_islands() const {
        DisjointSets sets{starts_.back()};
        for (std::size_t node = 0, layer = 0; layer < layers_.size(); ++layer) {
            for (const Point cell : layers_[layer]) {
                for (const Point offset : offsets_) {
                    sets.join(node, node_at(layer, cell + offset).value_or(node));
                    sets.join(node, node_at(layer + 1, cell + offset).value_or(node));
                }
                ++node;
            }
        }
        return sets.numbered();
    }

    const std::vector<CellList>& phases_;
    Point displacement_;
    const RulesByParity& rules_;
    CellList offsets_;
    /// A ship's phases, or all the phases of anything else laid over each other.
    std::vector<CellList> layers_;
    /// The number of each layer's first cell, among the cells of all layers.
    std::vector<std::size_t> starts_{0};
    DisjointSets::Numbering islands_;
};

/// Divides islands into groups, none of which gives birth at any border.
class IslandDivider {
public:
    IslandDivider(std::size_t islands, const std::set<Border>& borders, const RulesByParity& rules)
        : rules_{rules}, borders_of_(islands), colours_(islands, absent) {
        for (const Border& border : borders) {
            for (const auto& [island, block] : border.shares) {
                borders_of_[island].push_back(&border);
            }
        }
    }

    /// `group` must run the same alone.
    void divide(const Islands& group, std::vector<Islands>& parts) {
        // Some patterns fall into three or four parts but not into two.
        constexpr int most_colours = 4;
        for (int colours = 2; colours <= most_colours && colours <= std::ssize(group); ++colours) {
            std::vector<Islands> found = colouring(group, colours);
            for (const Islands& part : found) {
                divide(part, parts);
            }
            if (!found.empty()) {
                return;
            }
        }
        parts.push_back(group);
    }

private:
    static constexpr int absent = -1;
    static constexpr int undecided = -2;

    /// Empty if there is none, or if the search has become hopeless.
    std::vector<Islands> colouring(const Islands& group, int colours) {
        for (const Island island : group) {
            colours_[island] = undecided;
        }
        std::vector<Islands> parts(colour(group, 0, colours) ? colours : 0);
        for (const Island island : group) {
            if (!parts.empty()) {
                parts[colours_[island]].push_back(island);
            }
            colours_[island] = absent;
        }
        return parts;
    }

    /// Colours the islands that are left, so that in the end `wanted` colours are used.
    bool colour(std::span<const Island> left, int used, int wanted) {
        if (left.empty() || --tries_left_ < 0) {
            return left.empty() && used == wanted;
        }
        const Island island = left.front();
        for (int tried = 0; tried <= used && tried < wanted; ++tried) {
            colours_[island] = tried;
            if (std::ranges::none_of(borders_of_[island], [&](auto* at) { return broken(*at); }) &&
                colour(left.subspan(1), std::max(used, tried + 1), wanted)) {
                return true;
            }
        }
        colours_[island] = undecided;
        return false;
    }

    [[nodiscard]] bool broken(const Border& border) const {
        const auto colour_at = [&](std::size_t at) { return colours_[border.shares[at].first]; };
        bool birth = false;
        for (std::size_t share = 0; share < border.shares.size(); ++share) {
            const int own = colour_at(share);
            if (own == undecided) {
                return false;
            }
            birth = birth || (own != absent && gives_birth(border, rules_, [&](std::size_t at) {
                                  return colour_at(at) == own;
                              }));
        }
        return birth;
    }

    const RulesByParity& rules_;
    std::vector<std::vector<const Border*>> borders_of_;
    std::vector<int> colours_;
    /// The search takes exponential time at worst. What it has not divided by then stays whole.
    int tries_left_ = 200'000;
};

/// Groups that no border joins. Usually that is every island by itself.
std::vector<Islands> unconnected_groups(std::size_t islands, const std::set<Border>& borders) {
    DisjointSets sets{islands};
    for (const Border& border : borders) {
        for (const auto& [island, block] : border.shares) {
            sets.join(island, border.shares.front().first);
        }
    }
    const auto [count, group_of] = sets.numbered();
    std::vector<Islands> groups(count);
    for (Island island = 0; island < islands; ++island) {
        groups[group_of[island]].push_back(island);
    }
    return groups;
}

} // namespace

std::vector<CellList> separate(const std::vector<CellList>& phases, Point displacement,
                               const Rule& rule) {
    const Phases steps{rule};
    const RulesByParity rules{*family_as<BlockRule>(steps.at(0)),
                              *family_as<BlockRule>(steps.at(1))};
    const IslandMap map{phases, displacement, rules};
    if (map.count() == 1) {
        return {phases.front()};
    }
    const std::set<Border> borders = map.binding_borders();
    IslandDivider divider{map.count(), borders, rules};
    std::vector<Islands> groups;
    for (const Islands& group : unconnected_groups(map.count(), borders)) {
        // The search goes one call deeper for each island.
        constexpr std::size_t most_islands = 500;
        if (group.size() > most_islands) {
            groups.push_back(group);
        } else {
            divider.divide(group, groups);
        }
    }

    std::vector<std::size_t> part_of(map.count());
    for (std::size_t part = 0; part < groups.size(); ++part) {
        for (const Island island : groups[part]) {
            part_of[island] = part;
        }
    }
    std::vector<CellList> parts(groups.size());
    for (const Point cell : phases.front()) {
        parts[part_of[map.island_at(0, cell)]].push_back(cell);
    }
    return parts;
}

} // namespace tessera

#include "analysis/census/separation.hpp"

#include "analysis/census/disjoint_sets.hpp"
#include "automaton/family.hpp"
#include "automaton/phases.hpp"

#include <map>
#include <set>

// Cells that touch form islands, which cannot be divided. Islands then meet only at cells that have
// several of them in range. A group of islands runs the same alone unless such a cell's fate
// changes.

namespace tessera {
namespace {

using Island = std::size_t;
using Islands = std::vector<Island>;

/// A cell that has to do with two or more islands.
struct Border {
    /// Each island's part of the cell's total, in the order of the islands.
    std::vector<std::pair<Island, int>> shares;
    /// Of the generation.
    std::size_t parity = 0;
    /// The island that the cell is part of, if any. It has a share too.
    std::optional<Island> owner;
    bool alive = false;

    auto operator<=>(const Border&) const = default;
};

/// A rule as a total over the live cells around. For the nearest neighbours that is their Block.
class WeightedRule {
public:
    explicit WeightedRule(const Rule& rule) : phases_{rule} {
        const auto* near = family_as<BlockRule>(rule);
        for_each_point(Rect{0, 0, 1, 1}.expanded(rule.range()), [&](Point offset) {
            const int weight =
                near != nullptr
                    ? static_cast<int>(block_bit(offset) &
                                       (neighbour_bits(near->neighbourhood) | centre_bit))
                    : family_as<RangeRule>(rule)->weight(static_cast<int>(offset.x),
                                                         static_cast<int>(offset.y));
            if (weight != 0 || offset == Point{}) {
                weights_[offset] = weight;
            }
        });
    }

    /// Of a cell and its neighbours, by their offsets.
    [[nodiscard]] const std::map<Point, int>& weights() const { return weights_; }

    /// The offsets at which cells are in one island.
    [[nodiscard]] std::set<Point> links() const {
        const bool has_dying_states = phases_.at(0).states > 2;
        std::set<Point> offsets;
        for (const auto& [one, weight] : weights_) {
            if (Rect{-1, -1, 3, 3}.contains(one)) {
                offsets.insert(one);
            }
            for (auto other = weights_.begin(); has_dying_states && other != weights_.end();
                 ++other) {
                // Two cells at opposite corners share one neighbour, and nothing else.
                const bool corners = phases_.at(0).range() == 1 && weights_.size() == 9 &&
                                     one == -other->first && one.x * one.y != 0;
                if (!corners || lives(0, false, weight + other->second) ||
                    lives(1, false, weight + other->second)) {
                    offsets.insert(one - other->first);
                }
            }
        }
        return offsets;
    }

    /// Whether the border's cell does not get its fate from the islands for which `chosen` holds.
    template <class Chosen>
    [[nodiscard]] bool upsets(const Border& border, Chosen chosen) const {
        int whole = 0;
        int part = 0;
        bool owned = false;
        for (std::size_t at = 0; const auto& [island, share] : border.shares) {
            whole += share;
            if (chosen(at++)) {
                part += share;
                owned = owned || island == border.owner;
            }
        }
        return lives(border.parity, owned && border.alive, part) !=
               (owned && lives(border.parity, border.alive, whole));
    }

private:
    [[nodiscard]] bool lives(std::size_t parity, bool alive, int total) const {
        const Rule& phase = phases_.at(static_cast<Generation>(parity));
        const auto* near = family_as<BlockRule>(phase);
        return near != nullptr ? near->lives[static_cast<Block>(total)]
                               : family_as<RangeRule>(phase)->lives(alive, total);
    }

    Phases phases_;
    std::map<Point, int> weights_;
};

/// Finds the islands of a periodic pattern, and the borders that hold some together.
class IslandMap {
public:
    IslandMap(const std::vector<CellList>& phases, Point displacement, const WeightedRule& rule)
        : phases_{phases}, displacement_{displacement}, rule_{rule} {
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

    /// Only those whose cell some of the islands would upset without the others.
    [[nodiscard]] std::set<Border> binding_borders() const {
        std::set<Border> borders;
        for (std::size_t phase = 0; phase < phases_.size(); ++phase) {
            std::map<Point, std::map<Island, int>> seen;
            for (const ListedCell& cell : phases_[phase]) {
                const Island island = island_at(phase, cell.at);
                for (const auto& [offset, weight] : rule_.weights()) {
                    seen[cell.at - offset][island] += weight;
                }
            }
            for (auto& [cell, shares] : seen) {
                const std::optional<Island> owner = owner_of(phase, cell);
                if (owner) {
                    shares.try_emplace(*owner, 0);
                }
                if (shares.size() > 1) {
                    borders.insert(
                        {{shares.begin(), shares.end()},
                         phase % 2,
                         owner,
                         std::ranges::binary_search(phases_[phase], cell, {}, &ListedCell::at)});
                }
            }
        }
        std::erase_if(borders, [&](const Border& border) { return !binds(border); });
        return borders;
    }

private:
    [[nodiscard]] bool moves() const { return displacement_ != Point{}; }

    [[nodiscard]] bool binds(const Border& border) const {
        constexpr std::size_t most_tried = 8;
        bool found = border.shares.size() > most_tried;
        for (unsigned subset = 1; !found && subset < 1U << border.shares.size(); ++subset) {
            found = rule_.upsets(border, [&](std::size_t at) { return (subset >> at & 1U) != 0; });
        }
        return found;
    }

    /// The island that has the cell in this phase or the next.
    [[nodiscard]] std::optional<Island> owner_of(std::size_t phase, Point cell) const {
        std::optional<std::size_t> node = node_at(phase, cell);
        node = node ? node : node_at(phase + 1, cell);
        return node ? std::optional{islands_.set_of[*node]} : std::nullopt;
    }

    /// The phase after the last is the first, moved.
    [[nodiscard]] std::optional<std::size_t> node_at(std::size_t phase, Point cell) const {
        const std::size_t layer = phase % layers_.size();
        const Point wanted = phase == phases_.size() ? cell - displacement_ : cell;
        const auto found = std::ranges::lower_bound(layers_[layer], wanted, {}, &ListedCell::at);
        if (found == layers_[layer].end() || found->at != wanted) {
            return std::nullopt;
        }
        return starts_[layer] + static_cast<std::size_t>(found - layers_[layer].begin());
    }

    /// A cell is joined to its neighbours, now and in the next phase.
    [[nodiscard]] DisjointSets::Numbering find_islands() const {
        DisjointSets sets{starts_.back()};
        const std::set<Point> links = rule_.links();
        for (std::size_t node = 0, layer = 0; layer < layers_.size(); ++layer) {
            for (const auto& [cell, state] : layers_[layer]) {
                for (const Point offset : links) {
                    sets.join(node, node_at(layer, cell + offset).value_or(node));
                    if (moves()) {
                        sets.join(node, node_at(layer + 1, cell + offset).value_or(node));
                    }
                }
                ++node;
            }
        }
        return sets.numbered();
    }

    const std::vector<CellList>& phases_;
    Point displacement_;
    const WeightedRule& rule_;
    /// A ship's phases, or all the phases of anything else laid over each other.
    std::vector<CellList> layers_;
    /// The number of each layer's first cell, among the cells of all layers.
    std::vector<std::size_t> starts_{0};
    DisjointSets::Numbering islands_;
};

/// Divides islands into groups, none of which upsets any border.
class IslandDivider {
public:
    IslandDivider(std::size_t islands, const std::set<Border>& borders, const WeightedRule& rule)
        : rule_{rule}, borders_of_(islands), colours_(islands, absent) {
        for (const Border& border : borders) {
            for (const auto& [island, share] : border.shares) {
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
        bool upset = false;
        for (std::size_t share = 0; share < border.shares.size(); ++share) {
            const int own = colour_at(share);
            if (own == undecided) {
                return false;
            }
            upset = upset || (own != absent && rule_.upsets(border, [&](std::size_t at) {
                        return colour_at(at) == own;
                    }));
        }
        return upset;
    }

    const WeightedRule& rule_;
    std::vector<std::vector<const Border*>> borders_of_;
    std::vector<int> colours_;
    /// The search takes exponential time at worst. What it has not divided by then stays whole.
    int tries_left_ = 200'000;
};

/// Groups that no border joins. Usually that is every island by itself.
std::vector<Islands> unconnected_groups(std::size_t islands, const std::set<Border>& borders) {
    DisjointSets sets{islands};
    for (const Border& border : borders) {
        for (const auto& [island, share] : border.shares) {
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
    const WeightedRule weighted{rule};
    const IslandMap map{phases, displacement, weighted};
    if (map.count() == 1) {
        return {phases.front()};
    }
    const std::set<Border> borders = rule.states > 2 ? std::set<Border>{} : map.binding_borders();
    IslandDivider divider{map.count(), borders, weighted};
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
    for (const ListedCell& cell : phases.front()) {
        parts[part_of[map.island_at(0, cell.at)]].push_back(cell);
    }
    std::erase(parts, CellList{});
    return parts;
}

} // namespace tessera

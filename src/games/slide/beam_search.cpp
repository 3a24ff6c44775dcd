#include "games/slide/beam_search.hpp"

#include "games/slide/disorder.hpp"
#include "support/random.hpp"

#include <bit>
#include <cstring>
#include <numeric>
#include <utility>

namespace tessera::games::slide {
namespace {

/// A search that has found nothing more orderly for this many moves is going round in circles.
constexpr int beam_patience = 80;
constexpr std::size_t narrowest_beam = 32;
constexpr std::size_t cached_slots = 65536;

class Beam {
public:
    Beam(const Board& board, const Board& goal, const BeamLimits& limits, Meter& meter)
        : board_{board}, area_{board.tiles().size()}, table_{board.shape()}, disorder_{goal},
          limits_{limits}, meter_{meter}, tiles_{board.tiles().begin(), board.tiles().end()},
          keys_(area_ * area_) {
        std::ranges::generate(keys_, [random = Random{0}]() mutable { return random.next(); });
        nodes_.push_back({.hash = 1,
                          .disorder = static_cast<std::uint16_t>(disorder_.of(board)),
                          .distance = static_cast<std::uint16_t>(manhattan_bound(board, goal)),
                          .gaps = find_gaps(board)});
    }

    BeamResult run() {
        const double spent_before = meter_.spent();
        const std::uint64_t work_before = meter_.work();
        int least_disorder = nodes_.front().disorder;
        int best_depth = 0;
        while (least_disorder > 0 && !nodes_.empty()) {
            if (depth() - best_depth > beam_patience || meter_.exhausted()) {
                exhaustive_ = false;
                break;
            }
            meter_.add(nodes_.size());
            expand();
            select(affordable_width(spent_before, meter_.work() - work_before));
            if (!nodes_.empty() && nodes_.front().disorder < least_disorder) {
                least_disorder = nodes_.front().disorder;
                best_depth = depth();
            }
        }
        return {path_to_leader(best_depth), exhaustive_};
    }

private:
    /// A position in the beam. Its tiles are kept apart, in `tiles_`.
    struct Node {
        std::uint64_t hash = 0;
        std::uint16_t disorder = 0;
        std::uint16_t distance = 0;
        Gaps gaps{};
        /// The move that led here, which is not worth taking back.
        std::uint8_t from = no_gap;
        std::uint8_t to = no_gap;
    };
    /// All that is kept of earlier positions.
    struct Link {
        std::uint32_t parent : 24;
        std::uint32_t from : 8;
    };
    /// A move on offer. Most are dropped, so the position is made only for those that are chosen.
    struct Offer {
        Link link;
        std::uint16_t disorder;
        std::uint8_t which_gap;
        std::int8_t distance_change;
    };

    [[nodiscard]] int depth() const { return static_cast<int>(links_.size()); }

    /// The width at which the remaining moves use up the remaining budget.
    [[nodiscard]] std::size_t affordable_width(double spent_before, std::uint64_t work) const {
        // The first few positions are too few to time.
        if (work < 4096) {
            return limits_.width;
        }
        const double spent = meter_.spent();
        const double cost_of_node = (spent - spent_before) / static_cast<double>(work);
        const double width = (0.98 - spent) / (cost_of_node * (limits_.shorter_than - depth()));
        return static_cast<std::size_t>(
            std::max<double>(narrowest_beam, std::min(static_cast<double>(limits_.width), width)));
    }

    /// Lists the moves from every position that could still lead to a short enough solution.
    void expand() {
        const int max_distance = limits_.shorter_than - depth() - 2;
        offers_.clear();
        for (std::uint32_t index = 0; index < nodes_.size(); ++index) {
            const Node& node = nodes_[index];
            const Tile* const tiles = &tiles_[index * area_];
            table_.for_each_click(node.gaps, [&](std::uint8_t from, std::size_t which) {
                const std::uint8_t to = node.gaps[which];
                if (from == node.to && to == node.from) {
                    return;
                }
                const auto change = disorder_.change(tiles, from, to);
                if (node.distance + change.distance <= max_distance) {
                    offers_.push_back({{index & 0xFFFFFFU, from},
                                       static_cast<std::uint16_t>(node.disorder + change.disorder),
                                       static_cast<std::uint8_t>(which),
                                       static_cast<std::int8_t>(change.distance)});
                }
            });
        }
    }

    /// A counting sort by disorder.
    void rank_offers() {
        ranked_.resize(offers_.size());
        if (offers_.empty()) {
            return;
        }
        const auto [least, most] = std::ranges::minmax(offers_, {}, &Offer::disorder);
        std::vector<std::uint32_t> starts(most.disorder - least.disorder + 2U);
        for (const Offer& offer : offers_) {
            ++starts[offer.disorder - least.disorder + 1U];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        for (const Offer& offer : offers_) {
            ranked_[starts[offer.disorder - least.disorder]++] = offer;
        }
    }

    /// Replaces the beam with the best `width` offers that lead somewhere new.
    void select(std::size_t width) {
        rank_offers();
        width = std::min(width, ranked_.size());
        // A long memory helps a beam out of a dead end, but only while it fits in the cache.
        const std::size_t slots = std::max(4 * width, std::min(64 * width, cached_slots));
        if (seen_.size() < slots) {
            seen_.assign(std::bit_ceil(slots), 0);
        }
        next_nodes_.clear();
        next_tiles_.resize(width * area_);
        links_.emplace_back().reserve(width);
        for (const Offer& offer : ranked_) {
            if (next_nodes_.size() == width) {
                exhaustive_ = false;
                break;
            }
            admit(offer);
        }
        std::swap(nodes_, next_nodes_);
        std::swap(tiles_, next_tiles_);
    }

    void admit(const Offer& offer) {
        Node node = nodes_[offer.link.parent];
        const Tile* const before = &tiles_[offer.link.parent * area_];
        node.from = offer.link.from;
        node.to = std::exchange(node.gaps[offer.which_gap], node.from);
        const Tile tile = before[node.from];
        node.hash ^= keys_[tile * area_ + node.from] ^ keys_[tile * area_ + node.to];
        // The table forgets old positions as new ones take their slots, which costs only repeats.
        if (std::exchange(seen_[node.hash & (seen_.size() - 1)], node.hash) == node.hash) {
            return;
        }
        node.disorder = offer.disorder;
        node.distance = static_cast<std::uint16_t>(node.distance + offer.distance_change);
        Tile* const after = &next_tiles_[next_nodes_.size() * area_];
        std::memcpy(after, before, area_);
        after[node.from] = 0;
        after[node.to] = tile;
        next_nodes_.push_back(node);
        links_.back().push_back(offer.link);
    }

    /// The moves to the first, and so most orderly, position at a depth.
    [[nodiscard]] Clicks path_to_leader(int length) const {
        Clicks path(length);
        std::size_t index = 0;
        for (int level = length - 1; level >= 0; --level) {
            path[level].from = static_cast<Cell>(links_[level][index].from);
            index = links_[level][index].parent;
        }
        Board board = board_;
        for (Move& move : path) {
            move = click(board, move.from).value();
            board = moved(board, move);
        }
        return path;
    }

    Board board_;
    std::size_t area_;
    ClickTable table_;
    Disorder disorder_;
    BeamLimits limits_;
    Meter& meter_;
    bool exhaustive_ = true;

    std::vector<Node> nodes_;
    std::vector<Node> next_nodes_;
    std::vector<Tile> tiles_;
    std::vector<Tile> next_tiles_;
    std::vector<Offer> offers_;
    std::vector<Offer> ranked_;
    /// For each depth, how each position there was reached.
    std::vector<std::vector<Link>> links_;
    /// A random number for each tile in each cell; a position's hash changes by two of them a move.
    std::vector<std::uint64_t> keys_;
    std::vector<std::uint64_t> seen_;
};

} // namespace

BeamResult beam_search(const Board& board, const Board& goal, const BeamLimits& limits,
                       Meter& meter) {
    return Beam{board, goal, limits, meter}.run();
}

} // namespace tessera::games::slide

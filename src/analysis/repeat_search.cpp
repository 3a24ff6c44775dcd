#include "analysis/fixed_marks.hpp"
#include "analysis/measured_identity.hpp"
#include "analysis/placed_shape.hpp"
#include "automaton/parity.hpp"
#include "automaton/phases.hpp"
#include "support/random.hpp"
#include "support/repeat_finder.hpp"

#include <memory>
#include <numeric>
#include <unordered_map>

namespace tessera {
namespace {

std::uint64_t fingerprint(const Cells& cells) {
    std::uint64_t hash = 0;
    for (const auto& [corner, chunk] : cells.chunks()) {
        hash = scramble(scramble(hash + corner.x) + corner.y);
        for (const Cells::Plane& plane : chunk) {
            for (const std::uint64_t row : plane) {
                hash = scramble(hash + row + 1);
            }
        }
    }
    return hash;
}

/// The cells of one generation. Their shape costs far more, and most are never asked for it.
struct Sighting {
    std::int64_t outline = 0;
    Cells cells;
    std::optional<Cells> known_shape;

    const Cells& shape(const Grid& grid) {
        return known_shape ? *known_shape : known_shape.emplace(PlacedShape::of(cells, grid).shape);
    }
};

/// Follows a pattern by its outline: a hash of the population, the size and the rule's phase. Cells
/// are read only where two outlines agree, so a pattern that grows costs little.
class RepeatSearch {
public:
    RepeatSearch(Engine& engine, Generation limit, const ProgressListener& listener)
        : engine_{engine}, limit_{limit}, listener_{listener} {}

    std::optional<Identity> run() {
        // A pattern that has repeated by the limit comes back to what it is then, within a period.
        for (Generation longest = limit_; !cancelled_; go_to(age() + 1)) {
            note_outline();
            if (populations_.back() == 0 && marks_.empty() && age() <= limit_) {
                return Identity{PatternKind::dies, age()};
            }
            if (const std::optional<Generation> period = by_shape_ ? look_up_shape() : look()) {
                return first_repeat(*period);
            }
            const Generation over = age() - limit_;
            while (over >= 0 && longest > over && outlines_[age() - longest] != outlines_.back()) {
                --longest;
            }
            if (longest <= over) {
                return unknown();
            }
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] Generation age() const { return engine_.generation() - start_.generation; }

    void go_to(Generation wanted) {
        if (wanted < age()) {
            engine_.load(start_);
        }
        const Interrupt interrupt = [this] {
            progress_ = std::max(progress_, static_cast<double>(age()) /
                                                static_cast<double>(std::max(age(), limit_ + 1)));
            return cancelled_ = cancelled_ || !listener_(progress_);
        };
        if (wanted == age() + 1) {
            engine_.step(1);
            interrupt();
        } else {
            engine_.step(wanted - age(), interrupt);
        }
    }

    /// A shape has one future only among the places for which this is the same.
    [[nodiscard]] std::uint64_t parity_of(Point position) const {
        return MargolusRule::bit_at(position - snapped(position, start_.rule));
    }

    void note_outline() {
        std::uint64_t hash = 0;
        if (by_shape_) {
            const auto [shape, position] = placed_at(age());
            populations_.push_back(shape.population());
            hash = scramble(fingerprint(shape) + parity_of(position));
            if (!marks_.empty()) {
                boxes_.push_back(shape.bounds().translated(position));
            }
        } else {
            const auto [population, bounds] = engine_.statistics();
            populations_.push_back(saturated(population));
            hash = scramble(scramble(scramble(populations_.back()) + bounds.width) + bounds.height);
            hash = scramble(hash + parity_of(bounds.origin()));
        }
        // The same cells have another future in another phase of the rule or of the marks.
        const auto phases = std::lcm<std::uint64_t>(phases_.size(), marks_.period());
        outlines_.push_back(static_cast<std::int64_t>(hash - hash % phases + age() % phases));
    }

    std::optional<Generation> look() {
        std::shared_ptr<Sighting> seen;
        const auto now = [&] {
            return seen ? seen
                        : seen = std::make_shared<Sighting>(
                              Sighting{outlines_.back(), engine_.read(everywhere)});
        };
        const auto is_now = [&](const std::shared_ptr<Sighting>& kept) {
            return kept->outline == outlines_.back() &&
                   kept->shape(engine_.grid()) == now()->shape(engine_.grid());
        };
        const std::optional<Generation> period = from_the_ends_.look(is_now, now);
        return period ? period : on_the_way_.look(is_now, now);
    }

    /// Where the outline is a hash of the whole shape, every one is kept.
    std::optional<Generation> look_up_shape() {
        const Generation now = age();
        Generation& last_seen = last_seen_.try_emplace(outlines_.back(), now).first->second;
        const Generation earlier = std::exchange(last_seen, now);
        const Generation period = now - earlier;
        if (period == 0 || heads_for_marks(earlier)) {
            return std::nullopt;
        }
        // At the very start, a label of Super beside a wall may hold back a birth.
        const bool repeats = comes_back(earlier, now) &&
                             (marks_.empty() || earlier > 0 || comes_back(now, now + period));
        go_to(now);
        return repeats ? std::optional{period} : std::nullopt;
    }

    /// Whether what has moved since then will meet a mark if it flies on.
    [[nodiscard]] bool heads_for_marks(Generation since) const {
        if (marks_.empty() || boxes_[since] == boxes_.back()) {
            return false;
        }
        const Rect swept = std::accumulate(boxes_.begin() + since, boxes_.end(), Rect{},
                                           std::mem_fn(&Rect::united));
        return marks_.disturb(swept, boxes_.back().origin() - boxes_[since].origin());
    }

    bool comes_back(Generation earlier, Generation later) {
        const Cells shape = placed_at(earlier).shape;
        return shape == placed_at(later).shape;
    }

    PlacedShape placed_at(Generation wanted) {
        go_to(wanted);
        return PlacedShape::of(marks_.live_cells(engine_.read(everywhere)), engine_.grid());
    }

    /// The cycle began between when its outlines did, which is most likely, and a period ago.
    std::optional<Identity> first_repeat(Generation period) {
        Generation since = age() - period;
        Generation low = by_shape_ ? since : repeats_since(outlines_, period);
        for (Generation tried = low; low < since && !cancelled_; tried = (low + since) / 2) {
            comes_back(tried, tried + period) ? since = tried : low = tried + 1;
        }
        if (since + period > limit_) {
            return unknown();
        }
        if (std::ranges::max(std::span{populations_}.subspan(since)) == 0) {
            return ending_at(since, {PatternKind::dies, since});
        }
        return ending_at(since + period, {PatternKind::oscillator, since, Cycle{period}});
    }

    std::optional<Identity> unknown() {
        populations_.resize(static_cast<std::size_t>(limit_ + 1));
        return ending_at(limit_, {PatternKind::unknown, limit_, {}, find_trend(populations_)});
    }

    std::optional<Identity> ending_at(Generation last, const Identity& identity) {
        go_to(last);
        return cancelled_ ? std::nullopt : std::optional{identity};
    }

    Engine& engine_;
    Generation limit_;
    const ProgressListener& listener_;
    Pattern start_ = snapshot(engine_);
    Phases phases_{start_.rule};
    FixedMarks marks_{start_};
    /// Statistics count marks too, and a torus may hide where a pattern starts in just the phases
    /// that a RepeatFinder keeps.
    bool by_shape_ = !marks_.empty() || start_.grid.topology == Topology::torus;
    double progress_ = 0;
    bool cancelled_ = false;
    /// One for each generation.
    std::vector<std::int64_t> outlines_;
    std::vector<std::int64_t> populations_;
    /// The same, but only among marks.
    std::vector<Rect> boxes_;
    /// This one keeps the first generation, and then the one at the limit.
    RepeatFinder<std::shared_ptr<Sighting>> from_the_ends_{limit_};
    RepeatFinder<std::shared_ptr<Sighting>> on_the_way_;
    std::unordered_map<std::int64_t, Generation> last_seen_;
};

} // namespace

std::optional<Identity> search_for_repeat(Engine& engine, Generation limit,
                                          const ProgressListener& listener) {
    return RepeatSearch{engine, std::max<Generation>(limit, 0), listener}.run();
}

} // namespace tessera

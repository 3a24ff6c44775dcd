#include "analysis/identify.hpp"

#include "analysis/apgcode.hpp"
#include "analysis/changed_cells.hpp"
#include "analysis/placed_shape.hpp"
#include "automaton/phases.hpp"
#include "support/random.hpp"

#include <fmt/format.h>

#include <unordered_map>
#include <unordered_set>

namespace tessera {
namespace {

std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
    return Random{hash ^ value}.next();
}

std::uint64_t fingerprint(const Cells& cells) {
    std::uint64_t hash = 0;
    const auto add = [&](std::uint64_t value) { hash = mixed(hash, value); };
    for (const auto& [corner, chunk] : cells.chunks()) {
        add(static_cast<std::uint64_t>(corner.x));
        add(static_cast<std::uint64_t>(corner.y));
        for (const Cells::Plane& plane : chunk) {
            std::ranges::for_each(plane, add);
        }
    }
    return hash;
}

PatternKind kind_of(const Cycle& cycle) {
    if (cycle.displacement != Point{}) {
        return PatternKind::spaceship;
    }
    return cycle.period == 1 ? PatternKind::still_life : PatternKind::oscillator;
}

bool report_age(const ProgressListener& listener, Generation age, Generation limit) {
    return listener(static_cast<double>(age) / static_cast<double>(std::max(age, limit)));
}

/// Follows only the population and the size of a pattern, which cost far less than its cells. Once
/// it has repeated these are never new again, so that is enough for one that goes on growing.
class OutlineWatch {
public:
    enum class Result { never_repeated, may_repeat, cancelled };

    OutlineWatch(Engine& engine, Generation limit) : engine_{engine}, limit_{limit} {}

    Result run(const ProgressListener& listener) {
        constexpr Generation patience = 64;
        std::optional<Pattern> at_limit;
        for (Generation age = 0, last_new = 0; age - last_new < patience; ++age) {
            const Statistics statistics = engine_.statistics();
            if (statistics.population == 0) {
                break;
            }
            if (age <= limit_) {
                populations_.push_back(saturated(statistics.population));
            }
            last_new = outlines_.insert(outline_of(statistics)).second ? age : last_new;
            if (last_new >= limit_) {
                if (at_limit) {
                    engine_.load(*at_limit);
                }
                return Result::never_repeated;
            }
            if (age == limit_) {
                at_limit = snapshot(engine_);
            }
            engine_.step(1);
            if (!report_age(listener, age + 1, limit_)) {
                return Result::cancelled;
            }
        }
        return Result::may_repeat;
    }

    /// One for each generation up to the limit.
    [[nodiscard]] const std::vector<std::int64_t>& populations() const { return populations_; }

private:
    static std::uint64_t outline_of(const Statistics& statistics) {
        std::uint64_t hash = 0;
        for (const std::int64_t value : {saturated(statistics.population), statistics.bounds.width,
                                         statistics.bounds.height}) {
            hash = mixed(hash, static_cast<std::uint64_t>(value));
        }
        return hash;
    }

    Engine& engine_;
    Generation limit_;
    std::unordered_set<std::uint64_t> outlines_;
    std::vector<std::int64_t> populations_;
};

/// An engine's pattern, followed one generation at a time.
class PatternWatch {
public:
    PatternWatch(Engine& engine, Generation limit, const ProgressListener& listener)
        : engine_{engine}, limit_{limit}, listener_{listener},
          flashes_{Phases{engine.rule()}.size() > 1} {
        look();
    }

    std::optional<Identity> run() {
        std::unordered_map<std::uint64_t, Generation> first_seen;
        while (!cancelled_) {
            if (cells_.empty()) {
                return Identity{PatternKind::dies, age()};
            }
            const auto [earlier, is_new] =
                first_seen.try_emplace(fingerprint(placed_.shape) + (inverted() ? 1 : 0), age());
            if (is_new && age() >= limit_) {
                return Identity{PatternKind::unknown, age(), {}, find_trend(populations_)};
            }
            if (is_new) {
                advance();
            } else if (const std::optional<Cycle> cycle = confirm(age() - earlier->second)) {
                return Identity{kind_of(*cycle), earlier->second, cycle};
            }
        }
        return std::nullopt;
    }

private:
    Generation age() const { return std::ssize(populations_) - 1; }
    /// Under some B0 rules the same stored cells mean their opposite on odd generations.
    bool inverted() const { return flashes_ && engine_.generation() % 2 != 0; }

    void look() {
        cells_ = engine_.read(everywhere);
        placed_ = PlacedShape::of(cells_, engine_.grid());
        populations_.push_back(cells_.population());
    }

    void advance() {
        engine_.step(1);
        look();
        cancelled_ = !report_age(listener_, age(), limit_);
    }

    /// Measures the next `period` generations. Empty if they are no cycle, because two fingerprints
    /// were equal by chance, or if the job was cancelled.
    std::optional<Cycle> confirm(Generation period) {
        const PlacedShape start = placed_;
        ApgcodeSearch search{engine_.rule()};
        bool free_standing = true;
        std::int64_t changes = 0;
        for (Generation phase = 0; phase < period && !cancelled_; ++phase) {
            free_standing =
                free_standing && clear_of_edges(placed_, engine_.grid(), engine_.rule().range());
            if (free_standing && !inverted()) {
                search.consider(placed_.shape);
            }
            const Cells before = cells_;
            advance();
            changes += changed_cells(before, cells_).population();
        }
        if (cancelled_ || placed_.shape != start.shape) {
            return std::nullopt;
        }
        const auto [fewest, most] =
            std::ranges::minmax(std::span{populations_}.last(static_cast<std::size_t>(period)));
        Cycle cycle{period, displacement(start.position, placed_.position, engine_.grid()),
                    static_cast<double>(changes) / static_cast<double>(period), fewest, most};
        if (free_standing && search.best()) {
            const bool moves = cycle.displacement != Point{};
            cycle.apgcode =
                fmt::format("x{}_{}", apgcode_prefix(period, moves, fewest), *search.best());
        }
        return cycle;
    }

    Engine& engine_;
    Generation limit_;
    const ProgressListener& listener_;
    bool flashes_;
    bool cancelled_ = false;
    Cells cells_;
    PlacedShape placed_;
    std::vector<std::int64_t> populations_;
};

} // namespace

std::optional<Identity> identify(Engine& engine, Generation max_generations,
                                 const ProgressListener& listener) {
    if (engine.grid() == Grid{}) {
        const Pattern start = snapshot(engine);
        OutlineWatch watch{engine, max_generations};
        switch (watch.run(listener)) {
        case OutlineWatch::Result::never_repeated:
            return Identity{
                PatternKind::unknown, max_generations, {}, find_trend(watch.populations())};
        case OutlineWatch::Result::cancelled:
            return std::nullopt;
        case OutlineWatch::Result::may_repeat:
            engine.load(start);
        }
    }
    return PatternWatch{engine, max_generations, listener}.run();
}

} // namespace tessera

#include "analysis/apgcode.hpp"
#include "analysis/fixed_marks.hpp"
#include "analysis/measured_identity.hpp"
#include "analysis/placed_shape.hpp"
#include "automaton/phases.hpp"

namespace tessera {
namespace {

/// The cells that differ in state, as live cells.
Cells changed_cells(const Cells& before, const Cells& after) {
    Cells::Chunks differences = before.chunks();
    for (const auto& [corner, chunk] : after.chunks()) {
        Cells::Chunk& difference = differences[corner];
        difference.resize(std::max(difference.size(), chunk.size()));
        for (std::size_t plane = 0; plane < chunk.size(); ++plane) {
            std::ranges::transform(difference[plane], chunk[plane], difference[plane].begin(),
                                   std::bit_xor{});
        }
    }
    Cells changed;
    for (auto& [corner, difference] : differences) {
        difference.assign(1, occupancy(difference));
        changed.set_chunk(corner, std::move(difference));
    }
    return changed;
}

/// Adds up the phases of one period, from the one that an engine is in.
class CycleMeasure {
public:
    CycleMeasure(Engine& engine, Generation period)
        : engine_{engine}, period_{period}, mod_{period} {}

    [[nodiscard]] const Cells& phase() const { return placed_.shape; }

    /// Counts the present phase, which is `age` generations after the first, and steps to the next.
    void advance(Generation age) {
        const std::int64_t population = placed_.shape.population();
        const Rect bounds = placed_.shape.bounds();
        fewest_ = std::min(fewest_, population);
        most_ = std::max(most_, population);
        largest_ = largest_.united({0, 0, bounds.width, bounds.height});
        free_standing_ = free_standing_ && clear_of_edges(placed_, grid_, engine_.rule().range()) &&
                         !marks_.disturb(bounds.translated(placed_.position), {});
        if (free_standing_ && phases_.index_at(engine_.generation()) == 0) {
            apgcode_.consider(placed_.shape);
        }
        if (age > 0 && age < mod_ && period_ % age == 0 && phases_.index_at(age) == 0 &&
            population == first_.shape.population() && is_image_of_first()) {
            mod_ = age;
        }

        engine_.step(1);
        const Cells before = std::exchange(cells_, read());
        const Cells changed = changed_cells(before, cells_);
        changes_ += changed.population();
        rotor_.overlay(changed);
        placed_ = PlacedShape::of(cells_, grid_);
    }

    /// After a whole period.
    [[nodiscard]] MeasuredIdentity result(Generation since) const {
        Cycle cycle{period_, displacement(first_.position, placed_.position, grid_),
                    static_cast<double>(changes_) / static_cast<double>(period_), fewest_, most_};
        const bool moves = cycle.displacement != Point{};
        if (free_standing_) {
            cycle.apgcode = apgcode_.apgcode(period_, moves, fewest_);
        }
        // Between edges, a pattern that is back in another place has another future.
        const Generation mod = cycle.apgcode || grid_ == Grid{} ? mod_ : period_;
        if (moves) {
            return {{PatternKind::spaceship, since, cycle}, CycleShape{mod, {}, largest_}};
        }
        Cells ever_alive = cells_;
        ever_alive.overlay(rotor_);
        return {{period_ == 1 ? PatternKind::still_life : PatternKind::oscillator, since, cycle},
                CycleShape{mod,
                           static_cast<double>(rotor_.population()) /
                               static_cast<double>(ever_alive.population()),
                           PlacedShape::of(ever_alive, grid_).shape.bounds()}};
    }

private:
    Cells read() { return marks_.live_cells(engine_.read(everywhere)); }

    [[nodiscard]] bool is_image_of_first() const {
        const Cells now = PlacedShape::of(placed_.shape, {}).shape;
        return std::ranges::any_of(apgcode_.orientations(), [&](const auto& orientation) {
            Cells image;
            first_.shape.for_each_cell(
                [&](Point cell, State state) { image.set(orientation(cell), state); });
            return PlacedShape::of(image, {}).shape == now;
        });
    }

    Engine& engine_;
    Generation period_;
    Generation mod_;
    Grid grid_ = engine_.grid();
    Phases phases_{engine_.rule()};
    FixedMarks marks_{snapshot(engine_)};
    Cells cells_ = read();
    PlacedShape placed_ = PlacedShape::of(cells_, grid_);
    PlacedShape first_ = placed_;

    ApgcodeSearch apgcode_{engine_.rule()};
    bool free_standing_ = true;
    std::int64_t fewest_ = std::numeric_limits<std::int64_t>::max();
    std::int64_t most_ = 0;
    std::int64_t changes_ = 0;
    Rect largest_;
    Cells rotor_;
};

} // namespace

std::optional<MeasuredIdentity> measure_identity(Engine& engine, Generation max_generations,
                                                 const ProgressListener& listener,
                                                 const std::function<void(const Cells&)>& visit) {
    double progress = 0;
    const std::optional<Identity> found = search_for_repeat(
        engine, max_generations, [&](double fraction) { return listener(progress = fraction); });
    if (!found || !found->cycle) {
        return found ? std::optional{MeasuredIdentity{*found}} : std::nullopt;
    }
    CycleMeasure measure{engine, found->cycle->period};
    for (Generation age = 0; age < found->cycle->period; ++age) {
        visit(measure.phase());
        measure.advance(age);
        if (!listener(progress)) {
            return std::nullopt;
        }
    }
    return measure.result(found->generations);
}

std::optional<Identity> identify(Engine& engine, Generation max_generations,
                                 const ProgressListener& listener) {
    const auto measured = measure_identity(engine, max_generations, listener, [](const auto&) {});
    return measured ? std::optional{measured->identity} : std::nullopt;
}

} // namespace tessera

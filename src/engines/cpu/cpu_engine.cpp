#include "engines/cpu/cpu_engine.hpp"

#include "engines/cpu/population_index.hpp"
#include "engines/cpu/range/area_set.hpp"
#include "engines/cpu/range/range_stepper.hpp"
#include "engines/cpu/seam.hpp"
#include "engines/cpu/tile_stepper.hpp"
#include "engines/dense/dense_engine.hpp"
#include "support/recent.hpp"
#include "support/thread_pool.hpp"

namespace tessera::cpu {
namespace {

/// What the fields of one engine share.
struct CpuResources {
    ThreadPool pool;
    /// A rule may have two phases.
    Recent<Rule, TileStepper> tile_steppers{2};
    Recent<Rule, RangeStepper> range_steppers{2};

    /// Shares out the jobs if they are worth waking another thread for.
    void run(std::size_t jobs, bool worth_sharing, const ThreadPool::Work& work) {
        if (worth_sharing && jobs > 1) {
            pool.run(jobs, work);
            return;
        }
        for (std::size_t job = 0; job < jobs; ++job) {
            work(job, 0);
        }
    }
};

/// One of the two generations that passes go back and forth between.
///
/// A tile can sleep through a pass if nothing in its reach has changed since two passes ago: it
/// would only write what is there already. That spares still lifes and oscillators alike.
struct GenerationBuffer {
    explicit GenerationBuffer(const Layout& layout)
        : cells{layout}, populations{layout}, due{layout}, due_areas{layout} {}

    Bitmap cells;
    PopulationIndex populations;
    /// What the next pass into this buffer must step: tiles at range 1, and otherwise areas.
    TileSet due;
    AreaSet due_areas;
    Pass made_by;
    /// How far out its ghost cells are up to date.
    int sewn = 0;
};

class CpuField final : public Field {
public:
    CpuField(Layout plan, CpuResources& resources)
        : Field{std::move(plan)}, resources_{resources},
          buffers_{GenerationBuffer{layout()}, GenerationBuffer{layout()}}, ever_awake_{layout()} {}

    void edit(const Cells& cells, Edit edit) override {
        for (const TileRun& run : std::exchange(unfinished_, {})) {
            next_->due.insert(run.cells());
        }
        for (const auto& [world_corner, chunk] : cells.chunks()) {
            const Point corner = world_corner - layout().storage.origin();
            const Rect square{corner.x, corner.y, Cells::chunk_size, Cells::chunk_size};
            // The next pass overwrites the other buffer here. Writing it now has the system supply
            // its pages, which takes several times longer once all threads are at work.
            for (GenerationBuffer& buffer : buffers_) {
                buffer.cells.edit(corner, chunk, edit);
                note_change(buffer, square);
                wake(buffer, square);
            }
        }
    }

    Cells read(const Rect& region) override { return now_->populations.read(now_->cells, region); }
    Statistics statistics() override { return now_->populations.statistics(now_->cells); }
    std::vector<std::uint8_t> overview(const Viewport& viewport) override {
        return now_->populations.overview(now_->cells, viewport);
    }

    int advance(const Rule& rule, int most) override {
        const int generations = layout().range == 1 ? most : 1;
        if (const int depth = generations * rule.range(); now_->sewn < depth) {
            sew(layout(), now_->cells, depth, [&](const Rect& ghosts) { wake(*next_, ghosts); });
            now_->sewn = depth;
        }
        if (next_->made_by.generations != generations || next_->made_by.rule != rule) {
            next_->made_by = {rule, generations};
            unfinished_.clear();
            layout().range == 1 ? next_->due.insert(ever_awake_)
                                : next_->due_areas.insert(ever_awake_area_);
        }
        const std::size_t threads = resources_.pool.threads();
        if (layout().range > 1) {
            RangeStepper& stepper =
                resources_.range_steppers.get(rule, [&] { return RangeStepper{rule, threads}; });
            return advance_areas(stepper) ? 1 : 0;
        }
        TileStepper& stepper =
            resources_.tile_steppers.get(rule, [&] { return TileStepper{rule, threads}; });
        return advance_tiles(stepper, most) ? most : 0;
    }

private:
    /// Has the next pass into a buffer step all that can see these cells.
    void wake(GenerationBuffer& buffer, const Rect& cells) {
        if (layout().range == 1) {
            buffer.due.insert(cells.expanded(max_halo));
            return;
        }
        buffer.due_areas.insert(cells.expanded(layout().range));
        ever_awake_area_ = ever_awake_area_.united(cells.expanded(layout().range));
    }

    /// Notes that a buffer's cells have changed, by other means than a pass over tiles.
    void note_change(GenerationBuffer& buffer, const Rect& cells) {
        buffer.populations.stale().insert(cells);
        if (!layout().live.contains(cells.expanded(std::max(layout().range, max_halo)))) {
            buffer.sewn = 0;
        }
    }

    // These do some tens of milliseconds of a pass at most, and say whether that has finished it.

    bool advance_areas(RangeStepper& stepper) {
        const Coordinate cells_each = ceil_div(Coordinate{1} << 26U, stepper.cell_cost());
        std::vector<Rect> areas = next_->due_areas.take(
            4 * static_cast<Coordinate>(resources_.pool.threads()) * cells_each, cells_each);
        Coordinate cost = 0;
        for (const Rect& area : areas) {
            cost += area.area() * stepper.cell_cost();
        }
        resources_.run(areas.size(), cost > 1'000'000, [&](std::size_t job, std::size_t thread) {
            areas[job] = stepper.step(layout(), now_->cells, next_->cells, areas[job], thread);
        });
        for (const Rect& changed : areas) {
            if (!changed.empty()) {
                note_change(*next_, changed);
                wake(*now_, changed);
            }
        }
        return end_pass_if(next_->due_areas.empty());
    }

    bool advance_tiles(TileStepper& stepper, int generations) {
        if (unfinished_.empty()) {
            unfinished_ = next_->due.runs(stepper.longest_run());
            ever_awake_.insert(next_->due);
            next_->due.clear();
        }
        const std::size_t most_cost = resources_.pool.threads() << 22U;
        std::size_t first = unfinished_.size();
        std::size_t cost = 0;
        while (first > 0 && cost < most_cost) {
            cost += static_cast<std::size_t>((unfinished_[--first].count + 1) * generations) *
                    stepper.row_cost();
        }
        const std::span runs = std::span{unfinished_}.subspan(first);
        std::vector<TileChanges> changes(runs.size());
        resources_.run(runs.size(), cost > 4000, [&](std::size_t job, std::size_t thread) {
            changes[job] =
                stepper.step(layout(), now_->cells, next_->cells, runs[job], generations, thread);
        });
        for (std::size_t job = 0; job < runs.size(); ++job) {
            note_changes(runs[job], changes[job]);
        }
        unfinished_.resize(first);
        return end_pass_if(first == 0);
    }

    bool end_pass_if(bool finished) {
        if (finished) {
            std::swap(now_, next_);
        }
        return finished;
    }

    void note_changes(const TileRun& run, const TileChanges& changes) {
        const auto wake_tiles = [&](Coordinate strip, std::uint64_t tiles) {
            now_->due.insert(strip, run.first - 1, tiles | tiles << 1U | tiles << 2U);
        };
        wake_tiles(run.strip - 1, changes.left);
        wake_tiles(run.strip, changes.anywhere);
        wake_tiles(run.strip + 1, changes.right);
        next_->populations.stale().insert(run.strip, run.first, changes.anywhere);
        if (changes.anywhere != 0 && !layout().live.contains(run.cells().expanded(max_halo))) {
            next_->sewn = 0;
        }
    }

    CpuResources& resources_;
    std::array<GenerationBuffer, 2> buffers_;
    GenerationBuffer* now_ = &buffers_.front();
    GenerationBuffer* next_ = &buffers_.back();
    /// What is left of a pass over tiles.
    std::vector<TileRun> unfinished_;
    /// Outside these there has never been life in reach, so no rule can make any.
    TileSet ever_awake_;
    Rect ever_awake_area_;
};

class CpuBackend final : public Backend {
public:
    std::string_view name() const override { return "cpu"; }
    bool supports(const Rule& /*rule*/) const override { return true; }
    std::unique_ptr<Field> make_field(Layout layout) override {
        require_memory(layout);
        return std::make_unique<CpuField>(std::move(layout), resources_);
    }

private:
    CpuResources resources_;
};

} // namespace

std::unique_ptr<Engine> make_cpu_engine() {
    return std::make_unique<DenseEngine>(std::make_unique<CpuBackend>());
}

} // namespace tessera::cpu

#include "engines/cpu/cpu_engine.hpp"

#include "engines/circuit/rule_circuit.hpp"
#include "engines/cpu/population_index.hpp"
#include "engines/cpu/seam.hpp"
#include "engines/cpu/tile_stepper.hpp"
#include "engines/cpu/wide_stepper.hpp"
#include "engines/dense/dense_engine.hpp"
#include "support/recent.hpp"
#include "support/thread_pool.hpp"

namespace tessera::cpu {
namespace {

/// What the fields of one engine share.
struct CpuResources {
    ThreadPool pool;
    /// A rule with B0 has two phases.
    Recent<Rule, TileStepper> steppers{2};
};

/// One of the two generations that passes go back and forth between.
///
/// A tile can sleep through a pass if nothing in its reach has changed since two passes ago: it
/// would only write what is there already. That spares still lifes and oscillators alike.
struct GenerationBuffer {
    explicit GenerationBuffer(const Layout& layout)
        : cells{layout}, populations{layout}, due{layout} {}

    Bitmap cells;
    PopulationIndex populations;
    /// The tiles that the next pass into this buffer must step.
    TileSet due;
    Pass made_by;
    bool ghosts_stale = false;
};

class CpuField final : public Field {
public:
    CpuField(Layout plan, CpuResources& resources)
        : Field{std::move(plan)}, resources_{resources},
          buffers_{GenerationBuffer{layout()}, GenerationBuffer{layout()}}, ever_awake_{layout()} {}

    void edit(const Cells& cells, Edit edit) override {
        for (const auto& [world_corner, chunk] : cells.chunks()) {
            const Point corner = world_corner - layout().storage.origin();
            // The next pass overwrites the other buffer here. Writing it now has the system supply
            // its pages, which takes several times longer once all threads are at work.
            for (GenerationBuffer& buffer : buffers_) {
                buffer.cells.edit(corner, chunk, edit);
            }
            disturb({corner.x, corner.y, Cells::chunk_size, Cells::chunk_size});
        }
    }

    Cells read(const Rect& region) override { return now_->populations.read(now_->cells, region); }
    Statistics statistics() override { return now_->populations.statistics(now_->cells); }
    std::vector<std::uint8_t> overview(const Viewport& viewport) override {
        return now_->populations.overview(now_->cells, viewport);
    }

    int advance(const Rule& rule, int most) override {
        if (std::exchange(now_->ghosts_stale, false)) {
            sew(layout(), now_->cells, next_->due);
        }
        if (rule.range() > max_circuit_range) {
            advance_wide(rule);
            return 1;
        }
        if (const Pass pass{rule, most}; next_->made_by != pass) {
            next_->due.insert(ever_awake_);
            next_->made_by = pass;
        }
        advance_tiles(resources_.steppers.get(
                          rule, [&] { return TileStepper{rule, resources_.pool.threads()}; }),
                      most);
        return most;
    }

private:
    /// Notes that cells were changed by other means than a pass over tiles.
    void disturb(const Rect& cells) {
        // The frame of ghosts is no deeper than the margin on the left.
        const bool has_ghosts = !layout().live.contains(cells.expanded(layout().live.x));
        for (GenerationBuffer& buffer : buffers_) {
            buffer.populations.stale().insert(cells);
            buffer.ghosts_stale |= has_ghosts;
            buffer.due.insert(cells.expanded(max_halo));
        }
    }

    void advance_wide(const Rule& rule) {
        // Without ghosts, only the surroundings of life and of what it overwrites need stepping.
        const Rect region =
            layout().stitches.empty()
                ? layout().stored(statistics()
                                      .bounds.expanded(rule.range())
                                      .united(next_->populations.statistics(next_->cells).bounds))
                : layout().live;
        step_wide(rule, now_->cells, next_->cells, region, resources_.pool);
        std::swap(now_, next_);
        disturb(region);
    }

    void advance_tiles(TileStepper& stepper, int generations) {
        const std::vector<TileRun> runs = next_->due.runs(stepper.longest_run());
        ever_awake_.insert(next_->due);
        next_->due.clear();

        std::vector<TileChanges> changes(runs.size());
        const auto step_run = [&](std::size_t job, std::size_t thread) {
            changes[job] =
                stepper.step(layout(), now_->cells, next_->cells, runs[job], generations, thread);
        };
        std::size_t cost = 0;
        for (const TileRun& run : runs) {
            cost += static_cast<std::size_t>((run.count + 1) * generations) * stepper.row_cost();
        }
        // Waking another thread takes about as long as this much work.
        if (cost > 4000) {
            resources_.pool.run(runs.size(), step_run);
        } else {
            for (std::size_t job = 0; job < runs.size(); ++job) {
                step_run(job, 0);
            }
        }

        std::swap(now_, next_);
        for (std::size_t job = 0; job < runs.size(); ++job) {
            note_changes(runs[job], changes[job]);
        }
    }

    void note_changes(const TileRun& run, const TileChanges& changes) {
        const auto wake = [&](Coordinate strip, std::uint64_t tiles) {
            next_->due.insert(strip, run.first - 1, tiles | tiles << 1U | tiles << 2U);
        };
        wake(run.strip - 1, changes.left);
        wake(run.strip, changes.anywhere);
        wake(run.strip + 1, changes.right);
        now_->populations.stale().insert(run.strip, run.first, changes.anywhere);
        if (changes.anywhere != 0 && !layout().live.contains(run.cells().expanded(max_halo))) {
            now_->ghosts_stale = true;
        }
    }

    CpuResources& resources_;
    std::array<GenerationBuffer, 2> buffers_;
    GenerationBuffer* now_ = &buffers_.front();
    GenerationBuffer* next_ = &buffers_.back();
    /// Outside these tiles there has never been life in reach, so no rule can make any.
    TileSet ever_awake_;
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

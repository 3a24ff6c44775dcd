#include "engines/dense/dense_engine.hpp"

#include "automaton/lattice.hpp"
#include "automaton/marking.hpp"
#include "automaton/parity.hpp"
#include "automaton/reference_engine.hpp"
#include "support/error.hpp"
#include "support/stopwatch.hpp"

#include <limits>

namespace tessera {
namespace {

/// With less slack than this, counting the cells again and again would cost more than moving.
constexpr Coordinate ample_slack = 96;

/// The cell updates from which a tuned kernel repays its compiling, which takes about a second:
/// when a run is announced or keeps the device busy, and when the pause would interrupt a light
/// one.
constexpr double long_run_ahead = 1e9;
constexpr double long_run_behind = 2e10;
/// The same for any kernel of a rule's own. Until then one that takes the rule as data will do, and
/// it always will for batches that take a software renderer a few milliseconds.
constexpr double moderate_run = 2e8;
constexpr double least_heavy_batch = 4e6;

/// Room to add on both sides of an unbounded extent. Growing by a share keeps moves rare.
Coordinate growth_margin(Coordinate extent, int range) {
    const Coordinate wanted = std::max({Coordinate{256}, extent / 4, Coordinate{range} * 4});
    return std::min(wanted, (max_grid_side - extent) / 2);
}

Rect with_room_to_grow(const Grid& grid, const Rect& needed, int range) {
    if (needed.width > max_grid_side || needed.height > max_grid_side) {
        throw InputError{
            "the pattern spans {}x{} cells, past the size limit of {} a side of the dense engines",
            needed.width, needed.height, max_grid_side};
    }
    const Rect whole = grid.area();
    const Coordinate across = growth_margin(needed.width, range);
    const Coordinate down = growth_margin(needed.height, range);
    const Rect roomy = Rect::from_edges(needed.x - across, needed.y - down, needed.right() + across,
                                        needed.bottom() + down)
                           .intersected(everywhere);
    const Rect& columns = grid.width > 0 ? whole : roomy;
    const Rect& rows = grid.height > 0 ? whole : roomy;
    return {columns.x, rows.y, columns.width, rows.height};
}

void edit(Field& field, const Cells& cells, Edit kind) {
    cells.tree() != nullptr ? field.edit(cells.expanded(), kind) : field.edit(cells, kind);
}

/// Whether ghost cells evolve as the cells that they copy, so that a pass may outlast a generation.
bool ghosts_keep_step(const Grid& grid, const Rule& rule) {
    switch (grid.topology) {
    case Topology::klein_bottle:
    case Topology::cross_surface:
        return grid.shift == 0 && rule.mirror_symmetric();
    case Topology::sphere:
        return rule.range() == 1 && has_symmetry(rule, square_lattice.turn);
    default:
        return suits_parity(grid, rule);
    }
}

} // namespace

DenseEngine::DenseEngine(std::unique_ptr<Backend> backend, KernelCheck check)
    : backend_{std::move(backend)}, check_{std::move(check)} {
    load({});
}

bool DenseEngine::supports(const Rule& rule) const {
    return backend_->supports(rule);
}

void DenseEngine::require_support(const Rule& rule) const {
    if (!supports(rule)) {
        throw InputError{"the {} engine runs rules up to range 10, and neither the most intricate "
                         "tables nor sums of thousands of weights; choose the cpu engine",
                         name()};
    }
}

std::unique_ptr<Field> DenseEngine::make_field(const Grid& grid, const Rule& rule,
                                               const Rect& needed) const {
    return backend_->make_field(make_layout(grid, with_room_to_grow(grid, needed, rule.range()),
                                            rule.range(), rule.planes()));
}

void DenseEngine::move_to_new_field(const Rule& rule, const Rect& occupied, const Rect& needed) {
    // In bands, so that a huge pattern never exists a third time.
    constexpr Coordinate band_height = 1024;
    std::unique_ptr<Field> next = make_field(grid_, rule, needed);
    const Rect rows = occupied.aligned(Cells::chunk_size);
    for (Coordinate top = rows.y; top < rows.bottom(); top += band_height) {
        const Cells band = field_->read({rows.x, top, rows.width, band_height});
        next->edit(band.below_state(rule.states).expanded(), Edit::write);
    }
    field_ = std::move(next);
    slack_ = 0;
}

void DenseEngine::adopt(const Rule& rule, const Rule& stepped) {
    rule_ = rule;
    stepped_ = stepped;
    phases_ = Phases{stepped};
    const bool steady = phases_.size() == 1 && ghosts_keep_step(grid_, rule);
    prepared_for_.reset();
    work_done_ = heavy_work_done_ = 0;
    sizer_.distrust(1);
    longest_pass_ = steady ? std::max(max_halo / rule.range(), 1) : 1;
}

void DenseEngine::load(const Pattern& pattern) {
    const Rect bounds = pattern.cells.bounds();
    require_support(pattern.rule);
    require_fit(bounds, pattern.grid);
    require_states(pattern.cells, pattern.rule);
    const Rule stepped = narrowed(pattern.rule, pattern.cells.highest_state());
    std::unique_ptr<Field> next = make_field(pattern.grid, stepped, bounds);
    edit(*next, pattern.cells, Edit::write);
    field_ = std::move(next);
    grid_ = pattern.grid;
    generation_ = pattern.generation;
    slack_ = 0;
    adopt(pattern.rule, stepped);
}

void DenseEngine::set_rule(const Rule& rule) {
    require_support(rule);
    change_rule(rule, static_cast<State>(stepped_.states - 1));
}

void DenseEngine::change_rule(const Rule& rule, State highest) {
    const Rule stepped = narrowed(rule, highest);
    if (stepped.planes() != stepped_.planes() || stepped.states < stepped_.states ||
        rule.range() > field_->layout().range || (rule.range() == 1) != (rule_.range() == 1)) {
        const Rect bounds = statistics().bounds;
        move_to_new_field(stepped, bounds, bounds);
    }
    adopt(rule, stepped);
}

void DenseEngine::reserve(const Rect& region) {
    require_fit(region, grid_);
    if (!field_->layout().world().contains(region)) {
        const Rect bounds = statistics().bounds;
        move_to_new_field(stepped_, bounds, bounds.united(region));
    }
}

void DenseEngine::write(const Cells& cells) {
    const Rect bounds = cells.bounds();
    require_states(cells, rule_);
    reserve(bounds);
    if (const State highest = cells.highest_state(); highest >= stepped_.states) {
        change_rule(rule_, highest);
    }
    edit(*field_, cells, Edit::write);
    slack_ = std::min(slack_, slack_around(bounds));
    sizer_.distrust(BatchSizer::full_pass);
}

void DenseEngine::erase(const Cells& cells) {
    edit(*field_, cells.cropped(field_->layout().world()), Edit::erase);
}

double DenseEngine::work_of(Generation count) const {
    // A pass over a small field takes as long as one over this many cells.
    constexpr Coordinate least_area = 1 << 20;
    return static_cast<double>(count) *
           static_cast<double>(std::max(field_->layout().live.area(), least_area));
}

void DenseEngine::prepare(Generation count) {
    if (work_done_ + work_of(count) >= long_run_ahead) {
        prepare_for(RunLength::lasting);
    }
    prepare_for(work_of(count) >= moderate_run ? RunLength::moderate : RunLength::brief);
}

void DenseEngine::prepare_for(RunLength length) {
    if (prepared_for_ >= length || !backend_->compiles_kernels()) {
        return;
    }
    std::ranges::for_each(phases_, [&](const Rule& phase) { backend_->expect_run(phase, length); });
    try {
        for (const Pattern& world :
             trial_worlds(rule_, stepped_.states, grid_, backend_->tile_width())) {
            try_kernels(world);
        }
    } catch (const Failure& failure) {
        throw KernelFault{"{}", failure.what()};
    }
    prepared_for_ = length;
}

void DenseEngine::try_kernels(const Pattern& start) {
    const std::unique_ptr<Field> trial = make_field(start.grid, stepped_, start.cells.bounds());
    trial->edit(start.cells, Edit::write);
    Generation made = trial->advance(phases_.at(0), longest_pass_);
    made += trial->advance(phases_.at(1), 1);
    const Statistics counted = trial->statistics();
    if (!check_) {
        return;
    }
    const std::unique_ptr<Engine> reference = make_reference_engine();
    reference->load(start);
    reference->step(made);
    if (counted != reference->statistics() ||
        trial->read(everywhere) != reference->read(everywhere)) {
        check_(KernelFault{"the {} engine gives wrong cells with this graphics driver", name()});
    }
}

Coordinate DenseEngine::slack_around(const Rect& bounds) const {
    const Rect room = field_->layout().world();
    Coordinate slack = std::numeric_limits<Coordinate>::max();
    if (grid_.width == 0 && !bounds.empty()) {
        slack = std::min({slack, bounds.x - room.x, room.right() - bounds.right()});
    }
    if (grid_.height == 0 && !bounds.empty()) {
        slack = std::min({slack, bounds.y - room.y, room.bottom() - bounds.bottom()});
    }
    return slack;
}

void DenseEngine::renew_slack() {
    const Rect bounds = grid_.bounded() ? Rect{} : statistics().bounds;
    const int range = rule_.range();
    const Coordinate extent =
        std::max(grid_.width == 0 ? bounds.width : 0, grid_.height == 0 ? bounds.height : 0);
    const bool can_be_ample = growth_margin(extent, range) >= 2 * ample_slack;
    if (slack_around(bounds) < (can_be_ample ? ample_slack + range : range)) {
        try {
            move_to_new_field(stepped_, bounds, bounds);
        } catch (const InputError& error) {
            throw Failure{"at generation {} the pattern cannot grow: {}", generation_,
                          error.what()};
        }
    }
    slack_ = slack_around(bounds);
    if (slack_ < range) {
        throw Failure{"at generation {} the {}x{} pattern has reached the size limit of {} cells a "
                      "side, or the coordinate limit; erase what has escaped, or choose wrapping "
                      "or dead edges",
                      generation_, bounds.width, bounds.height, max_grid_side};
    }
}

std::vector<std::uint8_t> DenseEngine::overview(const Viewport& viewport) {
    const int further = viewport.level - Field::max_level;
    if (further <= 0) {
        return field_->overview(viewport);
    }
    // A field is a few squares of the largest block, and a square from further off is their mean.
    Viewport closer = Viewport::covering(field_->layout().world(), Field::max_level);
    closer.of_states = viewport.of_states;
    const std::vector<std::uint8_t> densities = field_->overview(closer);
    std::map<Point, Population> sums;
    for_each_point(closer.squares, [&, density = densities.begin()](Point square) mutable {
        // States cannot be added up, so the first that is found stands for all.
        Population& sum = sums[{square.x >> further, square.y >> further}];
        sum += viewport.of_states && sum > 0 ? 0 : *density;
        ++density;
    });
    std::vector<std::uint8_t> values(static_cast<std::size_t>(viewport.squares.area()));
    for (const auto& [square, sum] : sums) {
        if (const Point local = square - viewport.squares.origin();
            sum > 0 && viewport.squares.contains(square)) {
            values[static_cast<std::size_t>(local.y * viewport.squares.width + local.x)] =
                static_cast<std::uint8_t>(viewport.of_states ? sum
                                                             : ((sum - 1) >> (2 * further)) + 1);
        }
    }
    return values;
}

void DenseEngine::step(Generation count, const Interrupt& interrupt) {
    require_countable(generation_, count);
    for (const Generation goal = generation_ + count; generation_ < goal;) {
        const Generation before = generation_;
        const Stopwatch clock;
        step_batch(std::min(
            goal - before, interrupt ? std::max<Generation>(sizer_.size(), longest_pass_) : count));
        sizer_.record(generation_ - before, clock.seconds());
        if (interrupt && interrupt()) {
            return;
        }
    }
}

void DenseEngine::step_batch(Generation count) {
    work_done_ += work_of(count);
    if ((work_done_ >= long_run_behind || heavy_work_done_ >= long_run_ahead) &&
        count >= longest_pass_) {
        prepare_for(RunLength::lasting);
    } else if (heavy_work_done_ >= moderate_run) {
        prepare_for(RunLength::moderate);
    }
    const double updates = static_cast<double>(count) * field_->layout().live.rough_area();
    heavy_work_done_ += updates >= least_heavy_batch ? updates : 0;
    const int range = rule_.range();
    while (count > 0) {
        const Generation wanted = std::min<Generation>(count, longest_pass_);
        if (slack_ < wanted * range) {
            renew_slack();
        }
        const int done = field_->advance(phases_.at(generation_),
                                         static_cast<int>(std::min(wanted, slack_ / range)));
        slack_ -= Coordinate{done} * range;
        generation_ += done;
        count = done > 0 ? count - done : 0;
    }
    field_->finish();
}

} // namespace tessera

#include "script/universe.hpp"

#include "engines/cpu/sparse/sparse_engine.hpp"
#include "formats/viewer_script/script_frame.hpp"
#include "support/error.hpp"

#include <algorithm>
#include <utility>

namespace tessera::script {

Cells within_states(Cells cells, int states) {
    if (cells.highest_state() < states) {
        return cells;
    }
    Cells lowered;
    cells.for_each_run([&](const Run& run) {
        lowered.set({run.start, run.length, std::min(run.state, static_cast<State>(states - 1))});
    });
    return lowered;
}

std::optional<Generation> Setup::step() const {
    Generation size = 1;
    for (std::int64_t power = 0; power < exponent; ++power) {
        if (size > max_generation / base) {
            return std::nullopt;
        }
        size *= base;
    }
    return size;
}

void Universe::load(Pattern pattern) {
    description = std::exchange(pattern.description, {});
    pastes_ = pastes_to_come(description, pattern.rule);
    first_generation_ = pattern.generation;
    start_ = {};
    course_.replaced = true;
    hold(std::move(pattern));
}

void Universe::adopt(Pattern pattern, Generation first, std::function<Pattern()> start) {
    load(std::move(pattern));
    first_generation_ = first;
    start_ = std::move(start);
    start_setup_ = setup;
    course_ = {};
    revision_ = 0;
}

std::shared_ptr<Universe> Universe::copy() {
    auto twin = std::make_shared<Universe>(options_);
    twin->setup = setup;
    twin->adopt(described_pattern(), first_generation_, start_);
    twin->course_ = course_;
    return twin;
}

void Universe::reset() {
    if (generation() != first_generation_ && start_) {
        Pattern start = start_();
        start.generation = first_generation_;
        hold(std::move(start));
        setup = start_setup_;
    }
}

void Universe::hold(Pattern pattern) {
    held_ = std::move(pattern);
    engine_ = nullptr;
    squares_.clear();
    latest_ = nullptr;
    area_ = grid().area();
    note_edit();
}

void Universe::note_edit() {
    statistics_.reset();
    course_.run_from.reset();
    ++revision_;
}

void Universe::set_rule(const Rule& rule, const Grid& grid) {
    if (rule != held_.rule || grid != held_.grid) {
        hold({within_states(read(grid.area()), rule.states), rule, grid, generation()});
    }
}

void Universe::set_generation(Generation generation) {
    if (held_.generation == first_generation_ || generation <= first_generation_) {
        first_generation_ = generation;
    }
    hold({read(), rule(), grid(), generation});
}

Universe::Square& Universe::square_of(Point cell) {
    if (!area_.contains(cell)) {
        throw InputError{"the cell ({}, {}) is outside the grid, which goes from ({}, {}) to "
                         "({}, {})",
                         cell.x,
                         cell.y,
                         area_.x,
                         area_.y,
                         area_.right() - 1,
                         area_.bottom() - 1};
    }
    if (const Point corner{cell.x & -Cells::chunk_size, cell.y & -Cells::chunk_size};
        latest_ == nullptr || latest_->first != corner) {
        open_square(corner);
    }
    return latest_->second;
}

void Universe::open_square(Point corner) {
    constexpr std::size_t few_chunks = 4096;
    if (const auto found = squares_.find(corner); found != squares_.end()) {
        latest_ = &*found;
        return;
    }
    if (squares_.size() == few_chunks) {
        flush();
    }
    // A large tree cannot be expanded, but an engine can edit it as it is.
    if (held_.cells.tree() != nullptr && held_.cells.chunk_count() > few_chunks) {
        give_to(chosen_engine(), held_);
    }
    const Cells part =
        engine_ != nullptr
            ? engine_->read({corner.x, corner.y, Cells::chunk_size, Cells::chunk_size})
            : Cells{};
    const Cells::Chunks& chunks = (engine_ != nullptr ? part : held_.cells).chunks();
    Square square;
    if (const auto found = chunks.find(corner); found != chunks.end()) {
        square = {found->second, engine_ != nullptr ? found->second : Cells::Chunk{}};
    }
    square.planes.resize(static_cast<std::size_t>(rule().planes()));
    latest_ = &*squares_.emplace(corner, std::move(square)).first;
}

State Universe::at(Point cell) {
    const auto row = static_cast<std::size_t>(cell.y & (Cells::chunk_size - 1));
    const Coordinate column = cell.x & (Cells::chunk_size - 1);
    std::uint64_t state = 0;
    for (int bit = 0; const Cells::Plane& plane : square_of(cell).planes) {
        state |= ((plane[row] >> column) & 1U) << bit++;
    }
    return static_cast<State>(state);
}

void Universe::set(Point cell, std::int64_t state) {
    Square& square = square_of(cell);
    if (state < 0 || state >= rule().states) {
        throw InputError{"there is no state {}; this rule has 0 to {}", state, rule().states - 1};
    }
    const auto row = static_cast<std::size_t>(cell.y & (Cells::chunk_size - 1));
    const Coordinate column = cell.x & (Cells::chunk_size - 1);
    for (auto bits = static_cast<std::uint64_t>(state); Cells::Plane & plane : square.planes) {
        plane[row] ^= (((plane[row] >> column) ^ bits) & 1U) << column;
        bits >>= 1U;
    }
    square.changed = true;
    note_edit();
}

void Universe::flush() {
    if (squares_.empty()) {
        return;
    }
    latest_ = nullptr;
    Cells gone;
    Cells added;
    for (auto& [corner, square] : std::exchange(squares_, {})) {
        if (square.changed) {
            gone.set_chunk(corner, std::move(square.before));
            (engine_ != nullptr ? added : held_.cells).set_chunk(corner, std::move(square.planes));
        }
    }
    if (!gone.empty() || !added.empty()) {
        engine_->erase(gone);
        engine_->write(added);
    }
    if (held_.cells.tree() == nullptr &&
        held_.cells.chunk_count() * rule().planes() * sizeof(Cells::Plane) >
            Cells::max_chunk_bytes) {
        throw Failure{"the cells that were set need more than {} MiB; put them closer together",
                      Cells::max_chunk_bytes >> 20U};
    }
}

Cells Universe::read(const Rect& region) {
    flush();
    if (engine_ != nullptr) {
        return engine_->read(region);
    }
    return region == everywhere ? held_.cells : held_.cells.cropped(region);
}

void Universe::replace(const Rect& region, const Cells& cells) {
    const Cells added = cells.cropped(area_);
    flush();
    if (engine_ == nullptr) {
        held_.cells.erase(held_.cells.cropped(region));
        held_.cells.overlay(added);
    } else {
        engine_->clear(region);
        engine_->write(added);
    }
    note_edit();
}

bool Universe::empty() {
    flush();
    return engine_ == nullptr ? held_.cells.empty() : statistics().population == 0;
}

void Universe::replace_all(Cells cells) {
    hold({std::move(cells), rule(), grid(), generation()});
}

const Statistics& Universe::statistics() {
    if (!statistics_) {
        flush();
        statistics_ = engine_ != nullptr ? engine_->statistics() : statistics_of(held_.cells);
    }
    return *statistics_;
}

bool Universe::suits_light_engine() const {
    constexpr double few_chunks = 64;
    return options_.choice == EngineChoice::automatic && !awaits_pastes() && area_ == everywhere &&
           held_.cells.chunk_count() <= few_chunks && cpu::suits_sparse_engine(rule()) &&
           Rect::centred(max_coordinate / 2, max_coordinate / 2).contains(held_.cells.bounds());
}

Engine& Universe::light_engine() {
    return *(light_ ? light_ : light_ = cpu::make_sparse_engine());
}

Engine& Universe::chosen_engine() {
    return *(chosen_ ? chosen_ : chosen_ = make_engine(options_, {}));
}

void Universe::give_to(Engine& engine, const Pattern& pattern) {
    engine.load(pattern);
    engine_ = &engine;
    held_.cells = {};
}

void Universe::step(Generation count, const Interrupt& interrupt) {
    require_countable(generation(), count);
    const bool at_start = generation() == first_generation_;
    if (engine_ == nullptr || at_start) {
        course_.run_from = std::make_shared<const Pattern>(pattern());
    }
    if (at_start) {
        start_ = [start = course_.run_from] { return *start; };
        start_setup_ = setup;
    }
    if (engine_ == nullptr) {
        give_to(suits_light_engine() ? light_engine() : chosen_engine(), held_);
    }
    flush();
    const Generation goal = generation() + count;
    if (engine_ == light_.get()) {
        // A longer run repays the trials by which `auto` finds the fastest engine.
        constexpr double short_run = 0.005;
        const Stopwatch spent;
        run_engine(goal, [&] { return spent.seconds() > short_run; });
        if (generation() < goal) {
            give_to(chosen_engine(), pattern());
        }
    }
    if (generation() < goal) {
        run_engine(goal, interrupt);
    }
}

void Universe::run_engine(Generation goal, const Interrupt& interrupt) {
    statistics_.reset();
    ++revision_;
    try {
        pastes_.step(*engine_, goal - generation(), interrupt);
    } catch (const Failure&) {
        held_.generation = engine_->generation();
        throw;
    }
    held_.generation = engine_->generation();
}

} // namespace tessera::script

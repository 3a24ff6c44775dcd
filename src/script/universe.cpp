#include "script/universe.hpp"

#include "engines/cpu/sparse/sparse_engine.hpp"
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
    twin->adopt(pattern(), first_generation_, start_);
    twin->description = description;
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
    killed_ = {};
    pages_.clear();
    area_ = grid().area();
    most_chunks_ = static_cast<double>(Cells::max_chunk_bytes) /
                   static_cast<double>(rule().planes() * sizeof(Cells::Plane));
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

void Universe::require_cell(Point cell) const {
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
}

State Universe::at(Point cell) {
    require_cell(cell);
    if (const State own = held_.cells.at(cell);
        own != 0 || engine_ == nullptr || killed_.at(cell) != 0) {
        return own;
    }
    const Rect page = Rect{cell.x, cell.y, 1, 1}.aligned(4 * Cells::chunk_size);
    auto found = pages_.find(page.origin());
    if (found == pages_.end()) {
        constexpr std::size_t most_pages = 1024;
        if (pages_.size() == most_pages) {
            pages_.clear();
        }
        found = pages_.emplace(page.origin(), engine_->read(page).expanded()).first;
    }
    return found->second.at(cell);
}

void Universe::set(Point cell, std::int64_t state) {
    require_cell(cell);
    if (state < 0 || state >= rule().states) {
        throw InputError{"there is no state {}; this rule has 0 to {}", state, rule().states - 1};
    }
    // Setting a cell expands a tree, which an engine can edit as it is.
    constexpr double few_chunks = 4096;
    if (held_.cells.tree() != nullptr && held_.cells.chunk_count() > few_chunks) {
        give_to(chosen_engine(), held_);
    }
    if (held_.cells.chunk_count() + killed_.chunk_count() > most_chunks_) {
        throw Failure{"the cells that were set need more than {} MiB; put them closer together",
                      Cells::max_chunk_bytes >> 20U};
    }
    held_.cells.set(cell, static_cast<State>(state));
    if (engine_ != nullptr && state == 0) {
        killed_.set(cell, 1);
    }
    note_edit();
}

void Universe::flush() {
    if (!killed_.empty() || !held_.cells.empty()) {
        pages_.clear();
        engine_->erase(killed_);
        engine_->write(held_.cells);
        killed_ = held_.cells = {};
    }
}

Cells Universe::read(const Rect& region) {
    if (engine_ == nullptr) {
        return region == everywhere ? held_.cells : held_.cells.cropped(region);
    }
    flush();
    return engine_->read(region);
}

void Universe::replace(const Rect& region, const Cells& cells) {
    const Cells added = cells.cropped(area_);
    if (engine_ == nullptr) {
        held_.cells.erase(held_.cells.cropped(region));
        held_.cells.overlay(added);
    } else {
        flush();
        pages_.clear();
        engine_->clear(region);
        engine_->write(added);
    }
    note_edit();
}

void Universe::replace_all(Cells cells) {
    hold({std::move(cells), rule(), grid(), generation()});
}

const Statistics& Universe::statistics() {
    if (!statistics_ && engine_ != nullptr) {
        flush();
        statistics_ = engine_->statistics();
    } else if (!statistics_) {
        statistics_ = statistics_of(held_.cells);
    }
    return *statistics_;
}

bool Universe::suits_light_engine() const {
    constexpr double few_chunks = 64;
    return options_.choice == EngineChoice::automatic && area_ == everywhere &&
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
    pages_.clear();
    ++revision_;
    try {
        engine_->step(goal - generation(), interrupt);
    } catch (const Failure&) {
        held_.generation = engine_->generation();
        throw;
    }
    held_.generation = engine_->generation();
}

} // namespace tessera::script

#include "engines/period_skipper.hpp"

#include "automaton/batch_sizer.hpp"
#include "automaton/parity.hpp"
#include "automaton/phases.hpp"
#include "platform/memory.hpp"
#include "support/error.hpp"

#include <bit>

namespace tessera {
namespace {

/// Of the time spent stepping: for keeping cells, and for looking at later ones.
constexpr double share_for_keeping = 0.04;
constexpr double share_for_looking = 0.04;

} // namespace

Engine& PeriodSkipper::to_change() {
    search_.reset();
    period_.reset();
    return *engine_;
}

void PeriodSkipper::load(const Pattern& pattern) {
    to_change().load(pattern);
    skipped_ = 0;
}

void PeriodSkipper::set_rule(const Rule& rule) {
    // What was skipped may not be whole cycles of the new rule's phases.
    if (Phases{rule}.index_at(skipped_) != 0) {
        load(snapshot(*this));
    }
    to_change().set_rule(rule);
}

void PeriodSkipper::step(Generation count, const Interrupt& interrupt) {
    require_countable(generation(), count);
    const Generation goal = generation() + count;
    if (!search_ && !period_) {
        // A look costs some tens of generations under Life, and less under a wide rule.
        const Generation first = generation() + (rule().range() == 1 ? 256 : 16);
        search_ = {.start = generation(), .next_look = first, .next_round = first};
    }
    while (search_ && generation() < goal) {
        const Generation stop = std::min(goal, search_->next_look);
        const double before = clock_();
        engine_->step(stop - generation(), interrupt);
        search_->seconds_since_look += clock_() - before;
        if (generation() < stop) {
            return;
        }
        if (stop == search_->next_look) {
            look(*search_);
            if (period_) {
                search_.reset();
            }
        }
        if (interrupt && interrupt()) {
            return;
        }
    }
    if (period_) {
        skip(goal - generation());
        engine_->step(goal - generation(), interrupt);
    }
}

Cells PeriodSkipper::cells_at_origin(const Statistics& now) {
    return read(now.bounds).translated(-now.bounds.origin());
}

std::optional<PeriodSkipper::Period> PeriodSkipper::period_since(const std::vector<Earlier>& kept,
                                                                 const Statistics& now) {
    std::optional<Cells> cells;
    for (const Earlier& earlier : kept) {
        const Point offset = now.bounds.origin() - earlier.statistics.bounds.origin();
        const Generation length = generation() - earlier.generation;
        if (earlier.statistics != Statistics{now.population, now.bounds.translated(-offset)} ||
            snapped(offset, rule()) != offset ||
            (offset != Point{} && grid().area() != everywhere)) {
            continue;
        }
        if (!cells) {
            cells = cells_at_origin(now);
        }
        if (*cells == earlier.cells && Phases{rule()}.index_at(length) == 0) {
            return Period{length, offset};
        }
    }
    return std::nullopt;
}

void PeriodSkipper::start_round(Search& search, const Statistics& now, double counting_seconds) {
    constexpr double most_kept = 4096;
    search.next_round =
        generation() + 2 * std::min(generation() - search.start, max_generation / 4);
    search.least_stride = std::max(search.least_stride / 2, BatchSizer::full_pass);
    // Reading the cells takes a few times as long as counting them, and a comparison holds them
    // twice more.
    const double seconds = search.stepping_seconds * share_for_keeping;
    const std::size_t bytes = platform::memory_limit() / 64;
    if (2 * counting_seconds > seconds || engine_->snapshot_bytes() > bytes) {
        return;
    }
    const double before = clock_();
    search.kept = {{generation(), now, cells_at_origin(now)}};
    const double each = counting_seconds + clock_() - before;
    const auto count =
        static_cast<std::size_t>(std::min(seconds / std::max(each, 1e-9), most_kept));
    search.to_keep =
        std::bit_floor(std::min(count, bytes / (search.kept.front().cells.bytes() + 1)));
    // Fewer would put the generations out of step with whole passes.
    search.to_keep = search.to_keep < BatchSizer::full_pass ? 1 : search.to_keep;
}

void PeriodSkipper::look(Search& search) {
    const double before = clock_();
    const double stepping = std::exchange(search.seconds_since_look, 0);
    search.stepping_seconds += stepping;
    const Statistics now = statistics();
    const double counting = clock_() - before;
    period_ = period_since(search.kept, now);
    const bool keeping = search.kept.size() < search.to_keep;
    const bool in_stride = search.kept.empty() || generation() > search.kept.back().generation + 1;
    if (in_stride && clock_() - before > share_for_looking * stepping) {
        search.least_stride =
            std::min(2 * std::max<Generation>(search.least_stride, std::ssize(search.kept)),
                     BatchSizer::largest);
    }
    if (keeping) {
        search.kept.push_back({generation(), now, cells_at_origin(now)});
    } else if (generation() >= search.next_round && !period_) {
        start_round(search, now, counting);
    }
    const bool in_row = search.to_keep > 1 && generation() == search.kept.back().generation;
    search.next_look =
        generation() +
        (in_row ? 1 : std::max<Generation>(search.least_stride, std::ssize(search.kept)));
}

void PeriodSkipper::skip(Generation most) {
    const auto [length, offset] = *period_;
    Generation periods = most / length;
    if (offset != Point{}) {
        // Moving the cells takes as long as a few passes.
        if (periods * length < 16 * BatchSizer::full_pass) {
            return;
        }
        // The engine itself must meet the coordinate limit, in whichever phase comes first.
        const Rect bounds = statistics().bounds;
        const auto room = [&](Coordinate move, Coordinate low, Coordinate high) {
            const Coordinate free = max_coordinate - (move > 0 ? high : -low);
            return move == 0 ? periods
                             : (free / rule().range() - length) * rule().range() / std::abs(move);
        };
        periods = std::max<Generation>(std::min({periods, room(offset.x, bounds.x, bounds.right()),
                                                 room(offset.y, bounds.y, bounds.bottom())}),
                                       0);
        try {
            engine_->load({read(everywhere).translated(offset * periods), rule(), grid(),
                           engine_->generation()});
        } catch (const InputError& refusal) {
            throw Failure{"at generation {}: {}", generation(), refusal.what()};
        }
    }
    skipped_ += periods * length;
}

} // namespace tessera

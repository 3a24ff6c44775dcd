#include "engines/automatic_engine.hpp"

#include "support/error.hpp"

#include <algorithm>

namespace tessera {

AutomaticEngine::AutomaticEngine(const EngineOptions& options)
    : clock_{options.clock}, contenders_{options}, run_{.watched = options.watched} {
    to_change();
}

std::vector<std::string_view> AutomaticEngine::names_used() const {
    std::vector<std::string_view> names = names_used_;
    if (std::ranges::find(names, name()) == names.end()) {
        names.push_back(name());
    }
    return names;
}

void AutomaticEngine::expect_pace(double generations_per_second) {
    if (std::exchange(run_.pace, generations_per_second) != generations_per_second) {
        run_.interval = first_interval(run_.watched);
    }
}

Engine& AutomaticEngine::to_change() {
    run_ = {.watched = run_.watched, .pace = run_.pace, .interval = first_interval(run_.watched)};
    last_review_ = clock_();
    recent_ = {};
    generations_made_ = 0;
    return engine();
}

bool AutomaticEngine::move_to(Contender contender, std::string_view reason) {
    recent_ = {};
    generations_made_ = 0;
    run_.misses = 0;
    return contenders_.move_to({contender, reason});
}

void AutomaticEngine::prepare(Generation count) try {
    engine().prepare(count);
} catch (const KernelFault& fault) {
    contenders_.leave_shader(fault);
}

void AutomaticEngine::load(const Pattern& pattern) {
    const WorldOutline world{pattern.rule, pattern.grid, statistics_of(pattern.cells)};
    const std::vector<Choice> choices =
        first_choices(pattern.cells, world, run_.watched,
                      run_.watched && contenders_.eligible(Contender::shader, world));
    for (const Choice& choice : choices) {
        try {
            contenders_.load(choice, pattern);
            break;
        } catch (const Error&) {
            if (&choice == &choices.back()) {
                throw;
            }
        }
    }
    to_change();
    // A review counts the cells, which must not take much of the time.
    run_.interval = std::clamp(10 * world.seconds_to_copy(Contender::hashlife), run_.interval,
                               first_interval(true));
}

void AutomaticEngine::set_rule(const Rule& rule) {
    if (engine().supports(rule) && rule.range() >= this->rule().range()) {
        to_change().set_rule(rule);
        prepare(0);
    } else {
        load({read(everywhere).below_state(rule.states), rule, grid(), generation()});
    }
}

void AutomaticEngine::make_room_for(const Rect& region, bool is_tree) {
    if (in_charge() == Contender::sparse) {
        move_to(Contender::hashlife, why::untimed);
    }
    if (in_charge() == Contender::hashlife || grid().bounded()) {
        return;
    }
    WorldOutline world = outline();
    world.statistics.bounds = world.statistics.bounds.united(region);
    if (world.suits_hashlife() && (is_tree || !world.fits_dense())) {
        move_to(Contender::hashlife, is_tree ? why::regular : why::spread);
    } else if (!contenders_.eligible(in_charge(), world)) {
        move_to(Contender::cpu, why::spread);
    }
}

void AutomaticEngine::reserve(const Rect& region) {
    require_fit(region, grid());
    make_room_for(region, false);
    // A large region is reserved in an empty world to be filled with a soup.
    const WorldOutline filled{rule(), grid(), {0, region}};
    if (in_charge() == Contender::hashlife && filled.fits_dense() && statistics().population == 0 &&
        region.in_blocks(Cells::chunk_size, Cells::chunk_size).rough_area() > few_chunks) {
        move_to(Contender::cpu, why::untimed);
    }
    engine().reserve(region);
}

void AutomaticEngine::write(const Cells& cells) {
    require_fit(cells.bounds(), grid());
    make_room_for(cells.bounds(), cells.tree() != nullptr);
    to_change().write(cells);
}

void AutomaticEngine::step(Generation count, const Interrupt& interrupt) {
    require_countable(generation(), count);
    const Generation goal = generation() + count;
    bool interrupted = false;
    const Interrupt lasting = [&] {
        return interrupted = interrupted || (interrupt && interrupt());
    };
    // A window interrupts every step of a slow engine, which must not spare it the review.
    bool due = count > 0 && std::min(recent_.seconds, clock_() - last_review_) > run_.interval;
    // Nobody gains by a review at the end of a run that is not watched.
    while (!interrupted && (generation() < goal || (due && run_.watched))) {
        if (std::exchange(due, false)) {
            hold_review(goal - generation(), lasting);
            last_review_ = clock_();
        } else {
            due = run_until_review(goal - generation(), lasting);
        }
    }
}

void AutomaticEngine::charge(Contender contender, double seconds) {
    (contender == Contender::hashlife ? run_.hashed_seconds : run_.dense_seconds) += seconds;
}

bool AutomaticEngine::run_until_review(Generation count, const Interrupt& interrupt) {
    const Generation before = generation();
    const double start = clock_();
    names_used_ = names_used();
    // A stride of HashLife's counts for nothing until it is whole, so a review waits a while for
    // that.
    constexpr double longest_wait = 2;
    Generation last_seen = before;
    const auto overdue = [&](double times) {
        return clock_() - last_review_ > times * run_.interval;
    };
    try {
        engine().step(count, [&] {
            const bool has_moved = std::exchange(last_seen, generation()) != generation();
            return interrupt() || overdue(has_moved || run_.watched ? 1 : longest_wait);
        });
    } catch (const KernelFault& fault) {
        contenders_.leave_shader(fault);
        return false;
    } catch (const Failure&) {
        // A dense engine has run out of room, or HashLife out of memory. Another may go further.
        const bool dense = in_charge() != Contender::hashlife;
        const Contender other = dense ? Contender::hashlife : Contender::cpu;
        if (generation() == std::exchange(failed_at_, generation()) ||
            !contenders_.eligible(other, outline()) ||
            !move_to(other, dense ? why::spread : why::untimed)) {
            throw;
        }
        return false;
    }
    const Work done{static_cast<double>(generation() - before), clock_() - start};
    charge(in_charge(), done.seconds);
    recent_ = {recent_.generations + done.generations, recent_.seconds + done.seconds};
    generations_made_ += done.generations;
    run_.generations_made += done.generations;
    return overdue(1);
}

void AutomaticEngine::hold_review(Generation count, const Interrupt& interrupt) {
    const WorldOutline world = outline();
    const bool hashed = in_charge() == Contender::hashlife;
    if (!hashed && !contenders_.eligible(in_charge(), world)) {
        move_to(world.suits_hashlife() ? Contender::hashlife : Contender::cpu, why::spread);
        return;
    }
    // An unfinished stride is about as long as all before it, and may be nearly done.
    const bool striding = hashed && !run_.watched && recent_.generations == 0;
    run_.rate = std::max(striding ? generations_made_ : recent_.generations, 1.0) /
                std::max(recent_.seconds, 1e-9);
    if (!striding) {
        // In a window HashLife's generations come in a few large strides, so its past counts for
        // longer.
        const double kept = hashed && run_.watched ? 0.5 : 0;
        recent_ = {recent_.generations * kept, recent_.seconds * kept};
    }
    run_.misses = run_.rate < run_.pace ? run_.misses + 1 : 0;
    run_.in_charge = in_charge();
    run_.software_shader = contenders_.shader_is_software();
    run_.generations_left = run_.watched ? max_generation - generation() : count;

    const Review verdict = review(world, run_);
    run_.interval = verdict.next_interval;
    if (verdict.tune && contenders_.tune_shader()) {
        move_to(Contender::shader, contenders_.choice().reason);
    }
    for (const EngineChallenge& challenge : verdict.challenges) {
        const double start = clock_();
        const Generation before = generation();
        const bool won = contenders_.challenge(challenge, world, count, interrupt);
        charge(challenge.challenger.contender, clock_() - start);
        run_.trial_seconds.at(static_cast<std::size_t>(challenge.challenger.contender)) +=
            clock_() - start;
        if (won) {
            recent_ = {};
            generations_made_ = static_cast<double>(generation() - before);
            run_.generations_made += generations_made_;
            run_.misses = 0;
            return;
        }
    }
}

} // namespace tessera

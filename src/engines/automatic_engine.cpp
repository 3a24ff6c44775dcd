#include "engines/automatic_engine.hpp"

#include "support/error.hpp"

#include <algorithm>

namespace tessera {
namespace {

namespace why {
constexpr std::string_view keeps_pace = "The shader keeps up with the speed that you asked for.";
constexpr std::string_view classic = "Classic 50x50 always runs on the shader.";
constexpr std::string_view faster =
    "It was measured to be the fastest for this pattern at this speed.";
constexpr std::string_view spread =
    "The pattern is spread too far for a grid that stores its empty space.";
constexpr std::string_view regular = "The pattern is large and made of repeated parts.";
constexpr std::string_view no_shader = "The shader cannot run this rule or hold this grid here.";
constexpr std::string_view untimed = "It suits a pattern of this size.";
} // namespace why

/// The first review comes after this long. In a window it takes some frames to know a speed.
constexpr double first_review = 0.02;
constexpr double first_watched_review = 0.25;
constexpr double longest_watched_review = 4;
constexpr double review_growth = 1.5;
/// The time of a trial, as a share of the time since the last.
constexpr double trial_share = 0.2;
/// A context and a kernel cost up to a second, which a shorter run cannot repay.
constexpr double least_seconds_for_shader = 4;
constexpr double least_seconds_for_tuning = 20;
constexpr int reviews_before_tuning = 5;
/// A pattern of up to this many chunks starts on HashLife, which is never far behind on one.
constexpr double few_chunks = 64;

/// Roughly what moving the world to another engine takes.
double seconds_to_copy(Engine& engine) {
    const auto [population, bounds] = engine.statistics();
    const double chunks = bounds.in_blocks(Cells::chunk_size, Cells::chunk_size).rough_area();
    // Each chunk with cells is copied, and a dense engine also keeps a tally for each without.
    return 2e-6 * std::min(chunks, static_cast<double>(population) / 16) + 2e-8 * chunks;
}

} // namespace

AutomaticEngine::AutomaticEngine(const EngineOptions& options)
    : watched_{options.watched}, contenders_{options}, engine_{contenders_.get(in_charge_)},
      reason_{why::untimed} {
    start_afresh();
}

std::vector<std::string_view> AutomaticEngine::names_used() const {
    std::vector<std::string_view> names = names_used_;
    if (std::ranges::find(names, name()) == names.end()) {
        names.push_back(name());
    }
    return names;
}

void AutomaticEngine::expect_pace(double generations_per_second) {
    if (std::exchange(pace_, generations_per_second) != generations_per_second) {
        review_interval_ = first_watched_review;
    }
}

void AutomaticEngine::start_afresh() {
    cycles_ = {};
    since_review_ = {};
    // Under a table HashLife has far more to learn before it shows its speed.
    const bool learning = in_charge_ == Contender::hashlife && rule().table;
    review_interval_ = watched_ || learning ? first_watched_review : first_review;
    recent_generations_ = recent_seconds_ = 0;
    misses_ = 0;
}

Engine& AutomaticEngine::loaded(Contender contender, const Pattern& pattern) {
    while (Engine* engine = contenders_.get(contender)) {
        try {
            engine->load(pattern);
            engine->prepare(0);
            return *engine;
        } catch (const Failure& fault) {
            if (contender != Contender::shader) {
                throw;
            }
            contenders_.discard_shader(fault);
        }
    }
    throw Failure{"no shader works here"};
}

void AutomaticEngine::leave_shader(const KernelFault& fault) {
    contenders_.discard_shader(fault);
    if (!move_to(Contender::shader, reason_)) {
        loaded(Contender::cpu, snapshot(*this));
        hand_over(Contender::cpu, why::no_shader);
    }
}

void AutomaticEngine::prepare(Generation count) try {
    engine_->prepare(count);
} catch (const KernelFault& fault) {
    leave_shader(fault);
}

void AutomaticEngine::hand_over(Contender contender, std::string_view reason) {
    Engine* const former = std::exchange(engine_, contenders_.get(contender));
    if (former != engine_) {
        // HashLife keeps what it has learnt of a rule, and a dense engine frees its field.
        former->load({.rule = former->rule()});
    }
    in_charge_ = contender;
    reason_ = reason;
    skipped_ = 0;
    recent_generations_ = recent_seconds_ = 0;
    misses_ = 0;
}

bool AutomaticEngine::move_to(Contender contender, std::string_view reason) try {
    loaded(contender, snapshot(*this));
    hand_over(contender, reason);
    return true;
} catch (const Error&) {
    return false;
}

void AutomaticEngine::load(const Pattern& pattern) {
    const Cells& cells = pattern.cells;
    const WorldOutline world{pattern.rule, pattern.grid, statistics_of(cells)};
    // A tree is worth keeping if it is far smaller than its chunks.
    const bool regular =
        cells.tree() != nullptr &&
        static_cast<double>(cells.bytes()) < cells.chunk_count() * sizeof(Cells::Plane) / 2;
    std::vector<std::pair<Contender, std::string_view>> choices;
    if (world.suits_hashlife() &&
        (regular || !world.fits_dense() || (watched_ && !world.modest_for_shader()))) {
        choices.emplace_back(Contender::hashlife, regular ? why::regular : why::spread);
    }
    if (watched_ && contenders_.eligible(Contender::shader, world)) {
        choices.emplace_back(Contender::shader,
                             world.grid == Grid::classic() ? why::classic : why::keeps_pace);
    }
    if (world.suits_hashlife() && cells.chunk_count() <= few_chunks) {
        choices.emplace_back(Contender::hashlife, why::untimed);
    }
    if (world.fits_dense()) {
        choices.emplace_back(Contender::cpu, watched_ ? why::no_shader : why::untimed);
    }
    for (const auto& choice : choices) {
        try {
            loaded(choice.first, pattern);
            hand_over(choice.first, choice.second);
            start_afresh();
            return;
        } catch (const Error&) {
            if (&choice == &choices.back()) {
                throw;
            }
        }
    }
}

void AutomaticEngine::set_rule(const Rule& rule) {
    if (engine_->supports(rule) && rule.range() >= this->rule().range()) {
        engine_->set_rule(rule);
        prepare(0);
        start_afresh();
    } else {
        load({read(everywhere).below_state(rule.states), rule, grid(), generation()});
    }
}

void AutomaticEngine::make_room_for(const Rect& region, bool is_tree) {
    if (in_charge_ == Contender::hashlife || grid().bounded()) {
        return;
    }
    WorldOutline world = outline();
    world.statistics.bounds = world.statistics.bounds.united(region);
    if (world.suits_hashlife() && (is_tree || !world.fits_dense())) {
        move_to(Contender::hashlife, is_tree ? why::regular : why::spread);
    } else if (!contenders_.eligible(in_charge_, world)) {
        move_to(Contender::cpu, why::spread);
    }
}

void AutomaticEngine::reserve(const Rect& region) {
    require_fit(region, grid());
    make_room_for(region, false);
    // A large region is reserved in an empty world to be filled with a soup.
    const WorldOutline filled{rule(), grid(), {0, region}};
    if (in_charge_ == Contender::hashlife && filled.fits_dense() && statistics().population == 0 &&
        region.in_blocks(Cells::chunk_size, Cells::chunk_size).rough_area() > few_chunks) {
        move_to(Contender::cpu, why::untimed);
    }
    engine_->reserve(region);
}

void AutomaticEngine::write(const Cells& cells) {
    require_fit(cells.bounds(), grid());
    make_room_for(cells.bounds(), cells.tree() != nullptr);
    engine_->write(cells);
    start_afresh();
}

void AutomaticEngine::erase(const Cells& cells) {
    engine_->erase(cells);
    start_afresh();
}

void AutomaticEngine::clear(const Rect& region) {
    engine_->clear(region);
    start_afresh();
}

void AutomaticEngine::step(Generation count, const Interrupt& interrupt) {
    require_countable(generation(), count);
    const Generation goal = generation() + count;
    bool interrupted = false;
    const Interrupt lasting = [&] {
        return interrupted = interrupted || (interrupt && interrupt());
    };
    while (generation() < goal && !interrupted) {
        skipped_ += cycles_.skippable(goal - generation());
        run_until_review(std::min(goal - generation(),
                                  grid().bounded() ? cycles_.steps_to_next_look() : max_generation),
                         lasting);
        // Nobody gains by a review at the end of a run that is not watched.
        if (!interrupted && since_review_.seconds() > review_interval_ &&
            (watched_ || generation() < goal)) {
            review(goal - generation(), lasting);
            since_review_ = {};
        }
    }
}

void AutomaticEngine::run_until_review(Generation count, const Interrupt& interrupt) {
    const Generation before = generation();
    const Stopwatch clock;
    names_used_ = names_used();
    try {
        engine_->step(count,
                      [&] { return interrupt() || since_review_.seconds() > review_interval_; });
    } catch (const KernelFault& fault) {
        leave_shader(fault);
        return;
    } catch (const Failure&) {
        // A dense engine has run out of room, or HashLife out of memory. Another may go further.
        const bool dense = in_charge_ != Contender::hashlife;
        const Contender other = dense ? Contender::hashlife : Contender::cpu;
        if (generation() == std::exchange(failed_at_, generation()) ||
            !contenders_.eligible(other, outline()) ||
            !move_to(other, dense ? why::spread : why::untimed)) {
            throw;
        }
        return;
    }
    recent_generations_ += static_cast<double>(generation() - before);
    recent_seconds_ += clock.seconds();
    if (grid().bounded()) {
        cycles_.note_steps(*engine_, generation() - before, clock.seconds());
    }
}

void AutomaticEngine::consider_tuning(double seconds_left) {
    // A GPU is tuned in a run that is long enough to repay it, and is using all its speed.
    const bool long_run =
        watched_ ? misses_ >= reviews_before_tuning : seconds_left > least_seconds_for_tuning;
    if (in_charge_ == Contender::shader && long_run && contenders_.tune_shader()) {
        move_to(Contender::shader, reason_);
    }
}

void AutomaticEngine::review(Generation count, const Interrupt& interrupt) {
    const WorldOutline world = outline();
    const bool hashed = in_charge_ == Contender::hashlife;
    if (!hashed && !contenders_.eligible(in_charge_, world)) {
        move_to(world.suits_hashlife() ? Contender::hashlife : Contender::cpu, why::spread);
        return;
    }
    const double rate = recent_generations_ / std::max(recent_seconds_, 1e-9);
    // HashLife's generations come in a few large strides, so its past counts for longer.
    recent_generations_ *= hashed ? 0.5 : 0;
    recent_seconds_ *= hashed ? 0.5 : 0;
    // One slow spell may be a kernel being compiled.
    misses_ = rate < pace_ ? misses_ + 1 : 0;
    const bool too_slow = misses_ > (watched_ ? 1 : 0);
    if (watched_ && in_charge_ == Contender::shader &&
        (!too_slow || world.grid == Grid::classic())) {
        return;
    }

    const double seconds_left =
        watched_ ? review_interval_ * 10 : static_cast<double>(count) / std::max(rate, 1e-9);
    consider_tuning(seconds_left);
    // Where the rest would take far longer than the run so far, a better engine is worth more.
    const double share = seconds_left > 100 * review_interval_ && !hashed ? 1 : trial_share;
    TrialTerms terms{.seconds = std::min(review_interval_ * share, seconds_left / 4),
                     .most_generations = watched_ ? max_generation - generation() : count,
                     .most_at_once = static_cast<Generation>(std::clamp(pace_ / 60, 1.0, 1e18)),
                     .rate_to_beat = 1.5 * pace_};
    review_interval_ *= review_growth;
    review_interval_ =
        watched_ ? std::min(review_interval_, longest_watched_review) : review_interval_;
    if (terms.seconds < 2 * seconds_to_copy(*this)) {
        return;
    }
    if (watched_ && rate > terms.rate_to_beat) {
        challenge(Contender::shader, terms, count, interrupt, why::keeps_pace);
    }
    if (!too_slow) {
        return;
    }
    // The margins keep two engines of about one speed from taking turns. HashLife's is wider,
    // for the stride that it has not finished.
    terms.rate_to_beat = rate * (hashed ? 4 : 1.25);
    const bool shader_may_pay = !contenders_.shader_is_software() &&
                                (watched_ || seconds_left > least_seconds_for_shader) && !hashed;
    const auto wins = [&](Contender contender) {
        return challenge(contender, terms, count, interrupt, why::faster);
    };
    if (!wins(Contender::hashlife) && !wins(Contender::cpu) && shader_may_pay) {
        wins(Contender::shader);
    }
}

bool AutomaticEngine::challenge(Contender contender, const TrialTerms& terms, Generation count,
                                const Interrupt& interrupt, std::string_view reason) {
    if (contender == in_charge_ || !contenders_.eligible(contender, outline())) {
        return false;
    }
    Engine* challenger = contenders_.get(contender);
    // Only making the shader shows whether it runs on a GPU.
    if (challenger == nullptr || !contenders_.eligible(contender, outline())) {
        return false;
    }
    try {
        const Pattern start = snapshot(*this);
        challenger = &loaded(contender, start);
        challenger->prepare(contenders_.shader_is_software() ? 0 : max_generation);
        if (wins_trial(*challenger, terms, interrupt)) {
            if (challenger->generation() - start.generation > count) {
                challenger->load(start);
            }
            hand_over(contender, reason);
            return true;
        }
    } catch (const KernelFault& fault) {
        contenders_.discard_shader(fault);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): a challenger that fails has lost
    }
    challenger->load({.rule = challenger->rule()});
    return false;
}

} // namespace tessera

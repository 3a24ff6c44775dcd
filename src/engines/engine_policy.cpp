#include "engines/engine_policy.hpp"

#include "engines/cpu/sparse/sparse_engine.hpp"
#include "engines/cpu/sparse/sparse_plane.hpp"
#include "engines/hashlife/hashlife_engine.hpp"

#include <cmath>

namespace tessera {
namespace {

constexpr double interval_growth = 1.5;
constexpr double longest_watched_interval = 4;
/// The time of a trial, as a share of the time since the last.
constexpr double trial_share = 0.2;
/// A challenger must be this much faster, so that two engines of one speed do not take turns.
constexpr double margin = 1.25;

/// HashLife mostly gains on the other engines as a run goes on, and they never gain on it. This is
/// how far behind it may be, and still be likely to finish first.
double lead_that_hashlife_makes_up(const Measurements& run) {
    constexpr double gain_per_doubling = 1.3;
    constexpr double most_doublings = 6;
    const double doublings = std::log2(1 + static_cast<double>(run.generations_left) /
                                               std::max(run.generations_made, 1.0));
    return std::pow(gain_per_doubling, std::min(doublings, most_doublings));
}

/// For a trial against the engine in charge, which must be over well before that would finish.
TrialTerms usual_terms(const Measurements& run) {
    return {.seconds = static_cast<double>(run.generations_left) / run.rate / 4,
            .most_generations = run.generations_left,
            .most_at_once = static_cast<Generation>(std::clamp(run.pace / 60, 1.0, 1e18)),
            .rate_to_beat = margin * run.rate};
}

/// In a window the shader comes first: it has the world whenever it keeps the pace.
void review_watched(const WorldOutline& world, const Measurements& run, Review& review) {
    constexpr int reviews_before_tuning = 5;
    review.next_interval = std::min(review.next_interval, longest_watched_interval);
    // One slow spell may be a kernel being compiled.
    const bool too_slow = run.misses > 1;
    if (run.in_charge == Contender::shader && (!too_slow || world.grid == Grid::classic())) {
        return;
    }
    review.tune = run.misses >= reviews_before_tuning;
    TrialTerms terms = usual_terms(run);
    terms.seconds = run.interval * trial_share;
    const bool hashed = run.in_charge == Contender::hashlife;
    if (terms.rate_to_beat = 1.5 * run.pace; run.rate > terms.rate_to_beat) {
        review.challenges.push_back({{Contender::shader, why::keeps_pace}, terms});
    }
    // HashLife's margin is wider, for the stride that it has not finished.
    terms.rate_to_beat = run.rate * (hashed ? 4 : margin);
    for (const Contender other : {Contender::hashlife, Contender::cpu, Contender::shader}) {
        if (too_slow && (other != Contender::shader || (!hashed && !run.software_shader))) {
            review.challenges.push_back({{other, why::faster}, terms});
        }
    }
}

// Only time tells whether HashLife will speed up, and it may then finish any run at once. So it is
// given a share of the time that a dense engine would need for the rest. Where that has no end in
// sight, the two get equal time.
constexpr double share_of_rest = 0.125;

/// The other engines keep a steady speed, which a short trial shows. Each has a small share of the
/// time, in trials that grow longer and rarer.
void challenge_with_steady_engines(const WorldOutline& world, const Measurements& run,
                                   TrialTerms terms, Review& review) {
    constexpr double share = 0.04;
    // The circuit of a table takes a while to make.
    constexpr double seconds_for_circuit = 0.4;
    const double most = terms.seconds;
    const double so_far = run.hashed_seconds + run.dense_seconds;
    for (const Contender other : {Contender::sparse, Contender::cpu}) {
        const double spent = run.trial_seconds.at(static_cast<std::size_t>(other));
        terms.seconds = std::min(share * so_far + (spent == 0 ? 0.0004 : -spent), most);
        if (terms.seconds > spent &&
            (other == Contender::sparse || world.rule.follows_transition() ||
             so_far > seconds_for_circuit)) {
            review.challenges.push_back({{other, why::faster}, terms});
        }
    }
}

/// Analysis and scripts ask for one generation after another, which HashLife makes slowly. They
/// also count the cells each time, and the sparse engine does that quickly only for two states.
void review_single_steps(const WorldOutline& world, const Measurements& run, Review& review) {
    constexpr Generation enough_to_tell = 64;
    if (run.in_charge == Contender::hashlife && is_two_state_nearest(world.rule)) {
        review.challenges.push_back({{Contender::sparse, why::faster},
                                     {.seconds = run.interval * trial_share,
                                      .most_generations = enough_to_tell,
                                      .most_at_once = 1,
                                      .rate_to_beat = margin * run.rate}});
    }
}

void review_hashed(const WorldOutline& world, const Measurements& run, Review& review) {
    // No other engine makes passes faster.
    constexpr double fastest_steady_rate = 3e7;
    constexpr double head_start = 0.5;
    const auto left = static_cast<double>(run.generations_left);
    TrialTerms terms = usual_terms(run);
    terms.rate_to_beat *= lead_that_hashlife_makes_up(run);
    if (run.hashed_seconds < run.dense_seconds + head_start) {
        terms.rate_to_beat =
            std::max(terms.rate_to_beat, share_of_rest * left / run.hashed_seconds);
    }
    if (run.rate < fastest_steady_rate) {
        challenge_with_steady_engines(world, run, terms, review);
    }
}

void review_steady(const WorldOutline& world, const Measurements& run, Review& review) {
    // A context and a kernel cost up to a second, which a shorter run cannot repay.
    constexpr double least_seconds_for_shader = 4;
    constexpr double least_seconds_for_tuning = 20;
    constexpr double least_share = 0.05;
    const double seconds_left = static_cast<double>(run.generations_left) / run.rate;
    review.tune = seconds_left > least_seconds_for_tuning;
    TrialTerms terms = usual_terms(run);
    challenge_with_steady_engines(world, run, terms, review);
    const double due = std::clamp(share_of_rest * seconds_left, least_share * run.dense_seconds,
                                  run.dense_seconds);
    terms.seconds = std::min(due - run.hashed_seconds, terms.seconds);
    terms.rate_to_beat /= lead_that_hashlife_makes_up(run);
    if (terms.seconds > run.trial_seconds[static_cast<std::size_t>(Contender::hashlife)] / 2) {
        review.challenges.push_back({{Contender::hashlife, why::faster}, terms});
    }
    if (!run.software_shader && seconds_left > least_seconds_for_shader) {
        terms.seconds = run.interval * trial_share;
        review.challenges.push_back({{Contender::shader, why::faster}, terms});
    }
}

/// Whether a pattern is of a middling size, and has far fewer cells than a soup of that size.
bool is_thin(const Cells& cells, const WorldOutline& world) {
    constexpr double most_chunks = 2048;
    constexpr double most_cells_in_a_chunk = 256;
    return cells.chunk_count() <= most_chunks && static_cast<double>(world.statistics.population) <=
                                                     most_cells_in_a_chunk * cells.chunk_count();
}

} // namespace

bool WorldOutline::fits_dense() const {
    constexpr Coordinate roomy_side = max_grid_side - 4096;
    return !suits_hashlife() ||
           std::max(statistics.bounds.width, statistics.bounds.height) <= roomy_side;
}

bool WorldOutline::modest_for_shader() const {
    // Two generations of a square of this side take 16 MiB.
    constexpr double modest_area = 8192.0 * 8192;
    constexpr double cells_per_live_cell = 64;
    return grid.bounded() ||
           (fits_dense() &&
            statistics.bounds.rough_area() <=
                std::max(modest_area,
                         cells_per_live_cell * static_cast<double>(statistics.population)));
}

bool WorldOutline::suits_hashlife() const {
    return grid.width == 0 && grid.height == 0 && hashlife::supports(rule);
}

bool WorldOutline::suits_sparse() const {
    return suits_hashlife() && cpu::suits_sparse_engine(rule);
}

double WorldOutline::seconds_to_copy(Contender contender) const {
    const double chunks =
        statistics.bounds.in_blocks(Cells::chunk_size, Cells::chunk_size).rough_area();
    const auto cells = static_cast<double>(statistics.population);
    // Each chunk with cells is copied. A dense engine also keeps a tally for each without, and the
    // sparse one goes cell by cell.
    const double more = contender == Contender::sparse ? 2e-8 * cells : 2e-8 * chunks;
    return 1e-4 + 2e-6 * std::min(chunks, cells / 16) +
           (contender == Contender::hashlife ? 0 : more);
}

std::vector<Choice> first_choices(const Cells& cells, const WorldOutline& world, bool watched,
                                  bool shader_eligible) {
    // A tree is worth keeping if it is far smaller than its chunks.
    const bool regular =
        cells.tree() != nullptr &&
        static_cast<double>(cells.bytes()) < cells.chunk_count() * sizeof(Cells::Plane) / 2;
    std::vector<Choice> choices;
    if (world.suits_hashlife() &&
        (regular || !world.fits_dense() || (watched && !world.modest_for_shader()))) {
        choices.push_back({Contender::hashlife, regular ? why::regular : why::spread});
    }
    if (watched && shader_eligible) {
        choices.push_back(
            {Contender::shader, world.grid == Grid::classic() ? why::classic : why::keeps_pace});
    }
    if (world.suits_hashlife() && (cells.chunk_count() <= few_chunks || is_thin(cells, world))) {
        choices.push_back({Contender::hashlife, why::untimed});
    }
    if (world.fits_dense()) {
        choices.push_back({Contender::cpu, watched ? why::no_shader : why::untimed});
    }
    return choices;
}

double first_interval(bool watched) {
    // In a window it takes some frames to know a speed.
    return watched ? 0.25 : 0.002;
}

Review review(const WorldOutline& world, const Measurements& run) {
    Review review{.next_interval = run.interval * interval_growth};
    if (run.watched) {
        review_watched(world, run, review);
    } else if (run.generations_left == 1) {
        review_single_steps(world, run, review);
    } else if (run.in_charge == Contender::hashlife) {
        review_hashed(world, run, review);
    } else {
        review_steady(world, run, review);
    }
    review.tune = review.tune && run.in_charge == Contender::shader;
    std::erase_if(review.challenges, [&](const EngineChallenge& challenge) {
        return challenge.challenger.contender == run.in_charge ||
               challenge.terms.seconds < 2 * world.seconds_to_copy(challenge.challenger.contender);
    });
    return review;
}

} // namespace tessera

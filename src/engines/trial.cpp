#include "engines/trial.hpp"

#include "automaton/batch_sizer.hpp"

#include <bit>

namespace tessera {

bool wins_trial(Engine& challenger, const TrialTerms& terms, const Clock& clock,
                const Interrupt& interrupt) {
    const double start = clock();
    bool interrupted = false;
    const Interrupt out_of_time = [&] {
        return (interrupted = interrupted || interrupt()) || clock() - start > terms.seconds;
    };
    // A winner makes the first batch in a small part of the time.
    const double first = std::clamp<double>(terms.rate_to_beat * terms.seconds / 8,
                                            BatchSizer::full_pass, BatchSizer::largest);
    auto batch = static_cast<Generation>(std::bit_floor(static_cast<std::uint64_t>(first)));
    double rate = 0;
    for (Generation left = terms.most_generations;
         left > 0 && rate < 2 * terms.rate_to_beat && !out_of_time();) {
        const Generation count = std::min({batch, left, terms.most_at_once});
        const Generation before = challenger.generation();
        const double batch_start = clock();
        challenger.step(count, out_of_time);
        const Generation done = challenger.generation() - before;
        const double batch_rate = static_cast<double>(done) / std::max(clock() - batch_start, 1e-9);
        rate = done == count ? batch_rate : std::max(rate, batch_rate);
        left -= done;
        batch = std::min(2 * batch, BatchSizer::largest);
    }
    return !interrupted && rate > terms.rate_to_beat;
}

} // namespace tessera

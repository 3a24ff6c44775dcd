#pragma once

#include "automaton/engine.hpp"

namespace tessera {

/// Gives the seconds since some moment.
using Clock = std::function<double()>;

/// How long a trial may take, and what it must beat.
struct TrialTerms {
    double seconds = 0;
    Generation most_generations = 0;
    /// The most that the challenger is asked for at once.
    Generation most_at_once = 0;
    /// Generations a second.
    double rate_to_beat = 0;
};

/// Steps a challenger that holds a copy of the world, and says whether it has beaten the rate. It
/// is judged by its latest batch, since HashLife starts slowly, and stops as soon as it has clearly
/// won. An interruption counts as a loss.
[[nodiscard]] bool wins_trial(Engine& challenger, const TrialTerms& terms, const Clock& clock,
                              const Interrupt& interrupt);

} // namespace tessera

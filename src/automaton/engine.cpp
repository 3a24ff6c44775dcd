#include "automaton/engine.hpp"

#include "automaton/batch_sizer.hpp"
#include "support/stopwatch.hpp"

namespace tessera {

void Engine::step_unless(Generation count, const Interrupt& interrupt) {
    constexpr double seconds_between_questions = 0.05;
    BatchSizer sizer{seconds_between_questions};
    while (count > 0) {
        const Generation batch = std::min(count, sizer.size());
        const Stopwatch clock;
        step(batch);
        sizer.record(batch, clock.seconds());
        count = interrupt() ? 0 : count - batch;
    }
}

} // namespace tessera

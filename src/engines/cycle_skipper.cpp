#include "engines/cycle_skipper.hpp"

#include "platform/memory.hpp"
#include "support/stopwatch.hpp"

namespace tessera {

void CycleSkipper::note_steps(Engine& engine, Generation count, double seconds) {
    since_look_ += period_ > 0 ? 0 : count;
    seconds_since_look_ += seconds;
    if (since_look_ < interval_) {
        return;
    }
    const Stopwatch clock;
    since_earlier_ += std::exchange(since_look_, 0);
    look(engine);
    constexpr double most_share_of_time = 0.1;
    if (clock.seconds() > most_share_of_time * std::exchange(seconds_since_look_, 0) &&
        interval_ < max_generation) {
        interval_ *= 2;
    }
}

void CycleSkipper::look(Engine& engine) {
    const Statistics statistics = engine.statistics();
    if (earlier_ && earlier_->first == statistics && earlier_->second == engine.read(everywhere)) {
        period_ = since_earlier_;
        earlier_.reset();
    } else if (!earlier_ || ++looks_ == most_looks_) {
        // A comparison holds the cells twice more.
        const bool fits = engine.snapshot_bytes() < platform::memory_limit() / 16;
        earlier_.reset();
        if (fits) {
            earlier_.emplace(statistics, engine.read(everywhere));
            most_looks_ *= 2;
        }
        since_earlier_ = 0;
        looks_ = 0;
    }
}

} // namespace tessera

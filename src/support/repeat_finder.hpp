#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace tessera {

/// Notices when a series of states, each of which decides the next, has come back to an earlier
/// one. This is Brent's method: it keeps one state, and each new one for twice as long as the last.
template <class State>
class RepeatFinder {
public:
    /// The first state is compared with the next `patience` states.
    explicit RepeatFinder(std::int64_t patience = 1) : patience_{patience} {}

    /// Takes the next state, and gives the period if that is the kept one. States may be costly, so
    /// `is_now(kept)` compares, and `now()` is asked only for one to keep. It may give none.
    template <class IsNow, class Now>
    [[nodiscard]] std::optional<std::int64_t> look(IsNow is_now, Now now) {
        ++age_;
        if (kept_ && is_now(*kept_)) {
            return age_;
        }
        if (!kept_ || age_ >= patience_) {
            // The one more spreads the kept states over the phases of a cycle.
            patience_ += kept_ ? patience_ + 1 : 0;
            age_ = 0;
            kept_.reset();
            kept_ = now();
        }
        return std::nullopt;
    }

private:
    std::optional<State> kept_;
    std::int64_t age_ = 0;
    std::int64_t patience_;
};

/// The first index from which each value is `growth` less than the one a period later.
[[nodiscard]] inline std::int64_t repeats_since(std::span<const std::int64_t> series,
                                                std::int64_t period, std::int64_t growth = 0) {
    std::int64_t since = std::ssize(series) - period;
    while (since > 0 && series[since - 1] + growth == series[since - 1 + period]) {
        --since;
    }
    return since;
}

} // namespace tessera

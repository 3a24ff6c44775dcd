#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace tessera {

/// Scrambles a number so that neighbouring inputs give unrelated outputs (SplitMix64's finaliser).
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
    value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
    return value ^ (value >> 31U);
}

/// A seeded generator that gives the same numbers on every platform, which the standard
/// distributions do not. Its whole state is one number: `Random{other.state()}` continues `other`.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_{seed} {}

    constexpr std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15U); }

    /// Uniform in [0, bound).
    constexpr std::uint64_t below(std::uint64_t bound) {
        const std::uint64_t biased = (0 - bound) % bound;
        std::uint64_t value = next();
        while (value < biased) {
            value = next();
        }
        return value % bound;
    }

    /// Uniform in [low, high].
    constexpr int between(int low, int high) {
        const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
        return static_cast<int>(low + static_cast<std::int64_t>(below(count)));
    }

    constexpr bool one_in(std::uint64_t count) { return below(count) == 0; }

    template <class Range>
    constexpr const auto& pick(const Range& items) {
        return items[below(std::size(items))];
    }

    template <class Range>
    constexpr void shuffle(Range& items) {
        for (std::size_t left = std::size(items); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

    [[nodiscard]] constexpr std::uint64_t state() const { return state_; }

    bool operator==(const Random&) const = default;

private:
    std::uint64_t state_;
};

} // namespace tessera

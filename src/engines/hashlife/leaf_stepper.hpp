#pragma once

#include "engines/cpu/life_square.hpp"
#include "engines/cpu/window_stepper.hpp"

namespace tessera::hashlife {

/// HashLife's base case: steps four leaves, and gives the leaf in their middle. Each thread needs
/// a copy.
class LeafStepper {
public:
    static constexpr int max_generations = 16;

    /// The rule has a range of 1.
    explicit LeafStepper(const Rule& rule);

    /// Whether odd and even generations differ, as under some rules with B0.
    [[nodiscard]] bool alternates() const { return phases_.size() > 1; }

    /// Leaves are given as the words of their records. `odd` is the first generation's parity.
    void step(const std::array<const std::uint32_t*, 4>& leaves, int generations, bool odd,
              std::uint32_t* middle) {
        life_ != nullptr ? life_(leaves, generations, middle)
                         : step_window(leaves, generations, odd, middle);
    }

private:
    void step_window(const std::array<const std::uint32_t*, 4>& leaves, int generations, bool odd,
                     std::uint32_t* middle);

    int planes_;
    cpu::LifeSquareKernel life_;
    std::vector<cpu::WindowStepper> phases_;
};

} // namespace tessera::hashlife

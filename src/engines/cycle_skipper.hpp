#pragma once

#include "automaton/engine.hpp"

#include <optional>

namespace tessera {

/// Notices when a bounded world has come back to earlier cells, so that whole periods can be left
/// out. It compares the cells themselves, at intervals, by Brent's method.
class CycleSkipper {
public:
    /// How far the world may step before it is next looked at.
    [[nodiscard]] Generation steps_to_next_look() const {
        return period_ > 0 ? max_generation : interval_ - since_look_;
    }
    /// The engine has made this many steps, at most steps_to_next_look(), in this time.
    void note_steps(Engine& engine, Generation count, double seconds);
    [[nodiscard]] bool found() const { return period_ > 0; }
    /// How many of the next `count` generations are whole periods. It is even.
    [[nodiscard]] Generation skippable(Generation count) const {
        return period_ > 0 ? count - count % period_ : 0;
    }

private:
    void look(Engine& engine);

    /// Even, for the sake of rules with B0, and many passes long.
    Generation interval_ = 1024;
    Generation since_look_ = 0;
    double seconds_since_look_ = 0;
    /// The cells that later ones are compared with, and how many looks they are kept for.
    std::optional<std::pair<Statistics, Cells>> earlier_;
    Generation since_earlier_ = 0;
    int looks_ = 0;
    int most_looks_ = 4;
    /// A multiple of the true period; 0 until it is known.
    Generation period_ = 0;
};

} // namespace tessera

#pragma once

#include "world/actions.hpp"

#include <memory>

namespace tessera {

/// How an engine has compared with the reference so far.
struct Comparison {
    /// How many times the two grids were compared.
    std::int64_t count = 0;
    /// The generation at which they first differed.
    std::optional<Generation> mismatch;
};

/// Repeats on the reference engine whatever is done to the classic 50x50 world, and compares the
/// two after every edit and every generation.
class ReferenceCheck {
public:
    /// Call after applying an action to `engine`. While comparison() is set, give it single steps.
    void follow(Engine& engine, const Action& action);

    /// Call after changing `engine` in a way that is no action.
    void start_again_from(Engine& engine);

    /// Empty unless the world is a classic one.
    [[nodiscard]] const std::optional<Comparison>& comparison() const { return comparison_; }

private:
    std::unique_ptr<Engine> reference_;
    std::optional<Comparison> comparison_;
};

} // namespace tessera

#pragma once

// Some Margolus and partitioned rules lose nothing, so any world under them has exactly one past.

#include "automaton/engine.hpp"

#include <memory>

namespace tessera {

/// Dead edges lose what crosses them, so no rule is reversible between those.
[[nodiscard]] bool is_reversible(const Rule& rule, const Grid& grid = {});

/// Works out the past, by stepping forwards under another rule in an engine of its own.
class Reverser {
public:
    /// The rule is reversible, and the engine takes any.
    Reverser(const Rule& rule, std::unique_ptr<Engine> engine);

    [[nodiscard]] const Rule& rule() const { return rule_; }
    /// The pattern is under that rule.
    [[nodiscard]] Pattern earlier(Pattern pattern, Generation count);

private:
    Rule rule_;
    Rule inverse_;
    std::unique_ptr<Engine> engine_;
};

} // namespace tessera

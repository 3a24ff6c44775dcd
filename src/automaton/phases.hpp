#pragma once

#include "automaton/rule.hpp"

namespace tessera {

/// The short cycle of plain steps that a rule is. None has B0: as in Golly, cells are stored as
/// their difference from the background, so a background that flashes makes two phases.
class Phases {
public:
    explicit Phases(const Rule& rule);

    [[nodiscard]] std::size_t size() const { return phases_.size(); }
    /// Which phase steps the cells of this generation.
    [[nodiscard]] std::size_t index_at(Generation generation) const {
        return static_cast<std::size_t>(floor_mod(generation, std::ssize(phases_)));
    }
    [[nodiscard]] const Rule& at(Generation generation) const {
        return phases_[index_at(generation)];
    }
    [[nodiscard]] auto begin() const { return phases_.begin(); }
    [[nodiscard]] auto end() const { return phases_.end(); }

private:
    std::vector<Rule> phases_;
};

} // namespace tessera

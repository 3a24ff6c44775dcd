#pragma once

#include "automaton/lattice.hpp"

#include <optional>
#include <string>
#include <vector>

namespace tessera {

/// Finds the part of an apgcode after the underscore: of all the ways to write an object, in each
/// phase and each orientation that its rule allows, the shortest and then the first in ASCII order.
class ApgcodeSearch {
public:
    explicit ApgcodeSearch(const Rule& rule);

    void consider(const Cells& phase);

    /// Empty if every phase was too large, or if one had a rule table's further states.
    [[nodiscard]] std::optional<std::string> best() const;
    /// The whole code, such as xq4_153, or ov_q96 for an object that is too large. Empty if a phase
    /// had a rule table's further states.
    [[nodiscard]] std::optional<std::string> apgcode(Generation period, bool moves,
                                                     std::int64_t population) const;

    /// Those of the square's 8 symmetries, or of the hexagon's 12, that the rule has too.
    [[nodiscard]] const std::vector<Orientation>& orientations() const { return orientations_; }

private:
    std::vector<Orientation> orientations_;
    /// That a code can hold.
    int states_;
    std::string best_;
    bool writable_ = true;
};

} // namespace tessera

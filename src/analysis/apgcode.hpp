#pragma once

#include "automaton/lattice.hpp"

#include <optional>
#include <string>
#include <vector>

namespace tessera {

/// The part of an apgcode between the x and the underscore: "s4", "p2" or "q4".
[[nodiscard]] std::string apgcode_prefix(Generation period, bool moves, std::int64_t population);

/// Finds the part of an apgcode after the underscore: of all the ways to write an object, in each
/// phase and each orientation that its rule allows, the shortest and then the first in ASCII order.
class ApgcodeSearch {
public:
    /// Larger objects get no code: it would be pages long.
    static constexpr Coordinate max_side = 1000;
    static constexpr std::int64_t max_population = 10'000;

    explicit ApgcodeSearch(const Rule& rule);

    void consider(const Cells& phase);

    /// Empty if a phase was too large or had dying cells.
    [[nodiscard]] std::optional<std::string> best() const;

    /// Those of the square's 8 symmetries, or of the hexagon's 12, that the rule has too.
    [[nodiscard]] const std::vector<Orientation>& orientations() const { return orientations_; }

private:
    std::vector<Orientation> orientations_;
    std::string best_;
    bool writable_ = true;
};

} // namespace tessera

#pragma once

#include "games/budget.hpp"
#include "games/twenty48/rules.hpp"

#include <vector>

namespace tessera::games::twenty48 {

struct Candidate {
    Direction direction = Direction::up;
    Slide slide;
    /// The expected worth of the position some moves later. Only differences mean anything.
    float outlook = 0;
    /// The outlook on a scale for people: 1 for the best move, near 0 for a blunder.
    float merit = 0;
};

struct Advice {
    /// The slides that change the board, best first. Empty when the game is over.
    std::vector<Candidate> candidates;
    /// How many moves ahead the search looked, the candidate included.
    int depth = 0;
    /// How many slides it tried, legal or not.
    std::uint64_t evaluations = 0;
};

/// Remembers the outlook of positions that a search reaches by more than one path.
struct Transposition {
    static constexpr std::uint32_t max_search = (1U << 28U) - 1;

    std::uint64_t key = 0;
    float outlook = 0;
    /// Which search stored this, so that the table never needs clearing, and how deep it looked.
    std::uint32_t search : 28 = 0;
    std::uint32_t depth : 4 = 0;
};

/// Chooses moves by expectimax, deepening for as long as the budget lasts. Keep one for a whole
/// game, to reuse its memory.
class Advisor {
public:
    /// The budget's work is counted in evaluations.
    [[nodiscard]] Advice advise(const Board& board, Rules rules, const Budget& budget);

private:
    template <class Model>
    Advice deepen(const Model& model, const Board& board, Rules rules, const Budget& budget);

    std::vector<Transposition> table_;
    std::uint32_t searches_ = 0;
};

} // namespace tessera::games::twenty48

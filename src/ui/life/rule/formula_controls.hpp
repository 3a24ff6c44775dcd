#pragma once

// The parts of the Rule page for Wolfram's rules and for partitioned ones. Each returns true if it
// changed the rule.

#include "rules/formulas/partitioned.hpp"

namespace tessera::ui {

/// A tile for each of the eight rows of three, and the number that they spell.
bool wolfram_tiles(int& number);

/// A tile for each set of arrivals, and switches for the particles that leave the chosen one.
class PartitionTiles {
public:
    bool draw(PartitionTable& table);

private:
    State chosen_ = 1;
};

} // namespace tessera::ui

#pragma once

// The parts of the Rule page that edit a rule's conditions. Each returns true if it changed them.

#include "automaton/rule.hpp"

namespace tessera::ui {

/// The rows of Birth and Survive toggles.
bool count_toggles(BlockRule& rule, bool may_have_b0);

/// A tile for each arrangement of `count` neighbours, and buttons that choose that count.
bool shape_toggles(BlockRule& rule, int& count);

/// The ends of each interval of counts.
bool count_sliders(RangeRule& rule);

/// As for a BlockRule, where the neighbours are among the twelve nearest triangles.
bool count_toggles(RangeRule& rule, bool may_have_b0);

/// Each of the 16 blocks beside what it becomes, whose cells can be clicked.
bool block_toggles(MargolusRule& rule);

} // namespace tessera::ui

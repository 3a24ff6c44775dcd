#pragma once

#include "automaton/rule.hpp"

#include <string>

namespace tessera {

/// The rule in plain words, for somebody who cannot read its notation.
[[nodiscard]] std::string rule_sentence(const Rule& rule);

} // namespace tessera

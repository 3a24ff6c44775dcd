#pragma once

#include "analysis/profile/behaviour.hpp"

namespace tessera {

/// The name of a well-known pattern that has no apgcode, such as "Gosper glider gun". It may be
/// turned or mirrored; and a gun, a puffer or a rake may be in any phase.
[[nodiscard]] std::optional<std::string_view>
famous_name(const Pattern& pattern, const std::optional<Behaviour>& behaviour);

} // namespace tessera

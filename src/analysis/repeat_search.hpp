#pragma once

#include "analysis/identify.hpp"

namespace tessera {

/// Steps the engine until its pattern dies, or is as it was before, perhaps in another place, and
/// leaves it at that generation or at `limit`. Of a cycle it gives only the period. Empty if it was
/// cancelled.
[[nodiscard]] std::optional<Identity> search_for_repeat(Engine& engine, Generation limit,
                                                        const ProgressListener& listener);

} // namespace tessera

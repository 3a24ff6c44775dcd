#pragma once

#include <cstddef>

namespace tessera::platform {

/// The most memory that this process can have, in bytes: the machine's, or its own limit.
[[nodiscard]] std::size_t memory_limit();

} // namespace tessera::platform

#pragma once

namespace tessera::platform {

/// How many cores this process can keep busy, given its affinity and its quota. At least 1.
[[nodiscard]] int usable_cores();

} // namespace tessera::platform

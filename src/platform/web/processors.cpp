#include "platform/processors.hpp"

#include <algorithm>
#include <thread>

namespace tessera::platform {

/// One is left to the browser, whose own processes draw each frame.
int usable_cores() {
    return std::max(static_cast<int>(std::thread::hardware_concurrency()) - 1, 1);
}

} // namespace tessera::platform

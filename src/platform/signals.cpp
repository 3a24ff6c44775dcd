#include "platform/signals.hpp"

#include <atomic>
#include <ctime>

namespace tessera::platform {
namespace {

/// When the first request came, or 0.
std::atomic<std::time_t> interrupted_at{0};
static_assert(decltype(interrupted_at)::is_always_lock_free, "a signal handler writes this");

} // namespace

Interruption::Interruption(HangUp hang_up) : hang_up_{hang_up} {
    interrupted_at = 0;
    listen(true);
}

Interruption::~Interruption() {
    listen(false);
}

bool Interruption::requested() {
    return interrupted_at != 0;
}

bool Interruption::ask() {
    const std::time_t now = std::time(nullptr);
    if (interrupted_at == 0) {
        interrupted_at = now;
    }
    // Tools such as `timeout` send one signal twice in a row, which is not impatience.
    return now - interrupted_at > 1;
}

} // namespace tessera::platform

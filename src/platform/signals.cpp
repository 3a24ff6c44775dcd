#include "platform/signals.hpp"

#include <atomic>
#include <csignal>
#include <ctime>

namespace tessera::platform {
namespace {

/// When the first signal came, or 0.
std::atomic<std::time_t> interrupted_at{0};
static_assert(decltype(interrupted_at)::is_always_lock_free, "a signal handler writes this");

extern "C" void note_interruption(int signal) {
    // Tools such as `timeout` send one signal twice in a row, which is not impatience.
    const std::time_t now = std::time(nullptr);
    if (interrupted_at == 0) {
        interrupted_at = now;
    } else if (now - interrupted_at > 1) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
}

void handle_interruptions(void (*handler)(int), Interruption::HangUp hang_up) {
    struct sigaction action{};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    if (hang_up == Interruption::HangUp::interrupts) {
        sigaction(SIGHUP, &action, nullptr);
    }
}

} // namespace

void survive_failed_writes() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

Interruption::Interruption(HangUp hang_up) : hang_up_{hang_up} {
    interrupted_at = 0;
    handle_interruptions(note_interruption, hang_up_);
}

Interruption::~Interruption() {
    handle_interruptions(SIG_DFL, hang_up_);
}

bool Interruption::requested() {
    return interrupted_at != 0;
}

} // namespace tessera::platform

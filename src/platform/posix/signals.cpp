#include "platform/signals.hpp"

#include <csignal>

namespace tessera::platform {

void Interruption::listen(bool wanted) const {
    const auto handler = [](int signal) {
        if (ask()) {
            std::signal(signal, SIG_DFL);
            std::raise(signal);
        }
    };
    struct sigaction action{};
    action.sa_handler = wanted ? +handler : SIG_DFL;
    action.sa_flags = SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    // Whoever started the program with nohup wants it to outlive the terminal.
    struct sigaction inherited{};
    sigaction(SIGHUP, nullptr, &inherited);
    if (hang_up_ == HangUp::interrupts && inherited.sa_handler != SIG_IGN) {
        sigaction(SIGHUP, &action, nullptr);
    }
}

} // namespace tessera::platform

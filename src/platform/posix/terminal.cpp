#include "platform/terminal.hpp"

#include "platform/page.hpp"

#include <unistd.h>

#include <csignal>
#include <cstdio>

namespace tessera::platform {

void prepare_standard_streams() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

bool standard_error_is_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

void show_last_error(const char* message) {
    std::fprintf(stderr, "tessera: %s\n", message);
    if constexpr (in_browser) {
        ask_page("fail", message);
    }
}

} // namespace tessera::platform

#pragma once

namespace tessera::cli {

/// While this exists, Ctrl+C and SIGTERM ask the work to stop instead of ending the program. Asking
/// again after a second or two does end it.
class Interruption {
public:
    Interruption();
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    [[nodiscard]] static bool requested();
};

} // namespace tessera::cli

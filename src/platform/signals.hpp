#pragma once

namespace tessera::platform {

/// Makes a closed pipe or a file size limit a failed write, instead of the program's end.
void survive_failed_writes();

/// While this exists, Ctrl+C and SIGTERM ask the work to stop instead of ending the program. Asking
/// again after a second or two does end it.
class Interruption {
public:
    enum class HangUp { ends_program, interrupts };

    explicit Interruption(HangUp hang_up = HangUp::ends_program);
    ~Interruption();
    Interruption(const Interruption&) = delete;
    Interruption& operator=(const Interruption&) = delete;

    [[nodiscard]] static bool requested();

private:
    HangUp hang_up_;
};

} // namespace tessera::platform

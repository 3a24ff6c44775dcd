#pragma once

namespace tessera::platform {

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
    /// Notes a request. Returns whether it is a later one, which is to end the program.
    static bool ask();
    /// The system's part: whether its requests go to ask().
    void listen(bool wanted) const;

    HangUp hang_up_;
};

} // namespace tessera::platform

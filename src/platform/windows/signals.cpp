#include "platform/signals.hpp"

#include <windows.h>

#include <atomic>

namespace tessera::platform {

void Interruption::listen(bool wanted) const {
    static std::atomic<HangUp> hang_up;
    hang_up = hang_up_;
    // Windows calls this on a thread of its own, and ends the program if it returns FALSE.
    constexpr PHANDLER_ROUTINE handler = [](DWORD event) -> BOOL {
        if (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT) {
            return ask() ? FALSE : TRUE;
        }
        if (hang_up == HangUp::interrupts) {
            // The console is closing. The program has some seconds, until this returns.
            ask();
            Sleep(INFINITE);
        }
        return FALSE;
    };
    SetConsoleCtrlHandler(handler, wanted ? TRUE : FALSE);
}

} // namespace tessera::platform

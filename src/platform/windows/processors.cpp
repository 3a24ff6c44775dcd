#include "platform/processors.hpp"

#include <windows.h>

#include <bit>

namespace tessera::platform {

int usable_cores() {
    DWORD_PTR allowed = 0;
    DWORD_PTR present = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    // The masks are empty for a process that spans several groups of processors.
    return allowed != 0 ? std::popcount(allowed)
                        : static_cast<int>(GetActiveProcessorCount(ALL_PROCESSOR_GROUPS));
}

} // namespace tessera::platform

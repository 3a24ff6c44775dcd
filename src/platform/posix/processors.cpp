#include "platform/processors.hpp"

#include "platform/posix/control_group.hpp"

#include <sched.h>

#include <algorithm>
#include <thread>

namespace tessera::platform {

int usable_cores() {
    const int quota = own_control_group_limits().cores;
    int cores = static_cast<int>(std::thread::hardware_concurrency());
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        cores = CPU_COUNT(&allowed);
    }
#endif
    return std::clamp(cores, 1, quota);
}

} // namespace tessera::platform

#include "platform/memory.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

namespace tessera::platform {

std::size_t memory_limit() {
    const auto installed = static_cast<rlim_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    rlimit address_space{};
    getrlimit(RLIMIT_AS, &address_space);
    return std::min(installed, address_space.rlim_cur);
}

} // namespace tessera::platform

#include "platform/pages.hpp"

#include "platform/memory.hpp"
#include "platform/posix/control_group.hpp"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <memory>
#include <new>

namespace tessera::platform {

std::size_t memory_limit() {
    const auto installed = static_cast<rlim_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    rlimit address_space{};
    getrlimit(RLIMIT_AS, &address_space);
    const auto granted = static_cast<rlim_t>(own_control_group_limits().memory);
    return std::min({installed, address_space.rlim_cur, granted});
}

void* map_pages(std::size_t bytes) {
    // Huge pages lie on their own boundaries.
    constexpr std::size_t huge_page = std::size_t{2} << 20U;
    std::size_t room = bytes + huge_page;
    void* const first =
        mmap(nullptr, room, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (first == MAP_FAILED) {
        throw std::bad_alloc{};
    }
    void* aligned = first;
    std::align(huge_page, bytes, aligned, room);
    munmap(first, bytes + huge_page - room);
    munmap(static_cast<char*>(aligned) + bytes, room - bytes);
#ifdef MADV_HUGEPAGE
    madvise(aligned, bytes, MADV_HUGEPAGE);
#endif
    return aligned;
}

void unmap_pages(void* pages, std::size_t bytes) {
    munmap(pages, bytes);
}

void zero_pages(void* pages, std::size_t bytes) {
#ifdef __linux__
    madvise(pages, bytes, MADV_DONTNEED);
#else
    mmap(pages, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0);
#endif
}

#if defined(MREMAP_FIXED) && !defined(__SANITIZE_THREAD__) // ThreadSanitizer cannot follow mremap.
bool move_pages(void* pages, std::size_t bytes, void* larger, std::size_t larger_bytes) {
    return mremap(pages, bytes, larger_bytes, MREMAP_MAYMOVE | MREMAP_FIXED, larger) != MAP_FAILED;
}
#else
bool move_pages(void*, std::size_t, void*, std::size_t) {
    return false;
}
#endif

} // namespace tessera::platform

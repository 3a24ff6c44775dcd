#include "platform/pages.hpp"

#include "platform/memory.hpp"

#include <windows.h>

#include <new>

namespace tessera::platform {

std::size_t memory_limit() {
    MEMORYSTATUSEX status{.dwLength = sizeof status};
    GlobalMemoryStatusEx(&status);
    return status.ullTotalPhys;
}

void* map_pages(std::size_t bytes) {
    void* const pages = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    return pages != nullptr ? pages : throw std::bad_alloc{};
}

void unmap_pages(void* pages, std::size_t /*bytes*/) {
    VirtualFree(pages, 0, MEM_RELEASE);
}

void zero_pages(void* pages, std::size_t bytes) {
    VirtualFree(pages, bytes, MEM_DECOMMIT);
    if (VirtualAlloc(pages, bytes, MEM_COMMIT, PAGE_READWRITE) == nullptr) {
        throw std::bad_alloc{};
    }
}

bool move_pages(void* /*pages*/, std::size_t /*bytes*/, void* /*larger*/,
                std::size_t /*larger_bytes*/) {
    return false;
}

} // namespace tessera::platform

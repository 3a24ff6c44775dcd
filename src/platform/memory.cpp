#include "platform/memory.hpp"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <new>

namespace tessera::platform {
namespace {

constexpr std::align_val_t cache_line{64};
constexpr std::size_t huge_page = std::size_t{2} << 20U;
/// Smaller blocks come from the heap.
constexpr std::size_t least_mapped = std::size_t{64} << 10U;

/// Fresh pages that start on the boundary of a huge one.
void* map_aligned(std::size_t bytes) {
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
    return aligned;
}

void prefer_huge_pages([[maybe_unused]] void* data, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    madvise(data, bytes, MADV_HUGEPAGE);
#endif
}

} // namespace

std::size_t memory_limit() {
    const auto installed = static_cast<rlim_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
    rlimit address_space{};
    getrlimit(RLIMIT_AS, &address_space);
    return std::min(installed, address_space.rlim_cur);
}

ZeroedMemory::ZeroedMemory(std::size_t bytes) : size_{bytes} {
    if (bytes < least_mapped) {
        data_ = std::memset(operator new(bytes, cache_line), 0, bytes);
        return;
    }
    size_ = (bytes + least_mapped - 1) / least_mapped * least_mapped;
    data_ = map_aligned(size_);
    prefer_huge_pages(data_, size_);
}

ZeroedMemory::~ZeroedMemory() {
    if (size_ < least_mapped) {
        operator delete(data_, cache_line);
    } else {
        munmap(data_, size_);
    }
}

void ZeroedMemory::grow(std::size_t bytes) {
    if (bytes <= size_) {
        return;
    }
    ZeroedMemory larger{bytes};
#if defined(MREMAP_FIXED) && !defined(__SANITIZE_THREAD__) // ThreadSanitizer cannot follow mremap.
    if (size_ >= least_mapped && mremap(data_, size_, larger.size_, MREMAP_MAYMOVE | MREMAP_FIXED,
                                        larger.data_) != MAP_FAILED) {
        data_ = nullptr;
        size_ = 0;
    }
#endif
    std::copy_n(as<char>(), size_, larger.as<char>());
    *this = std::move(larger);
}

} // namespace tessera::platform

#include "platform/memory.hpp"

#include "platform/pages.hpp"

#include <algorithm>
#include <cstring>
#include <new>

namespace tessera::platform {
namespace {

constexpr std::align_val_t cache_line{64};
/// Smaller blocks come from the heap.
constexpr std::size_t least_mapped = std::size_t{64} << 10U;

} // namespace

ZeroedMemory::ZeroedMemory(std::size_t bytes) : size_{bytes} {
    if (bytes < least_mapped) {
        data_ = std::memset(operator new(bytes, cache_line), 0, bytes);
        return;
    }
    size_ = (bytes + least_mapped - 1) / least_mapped * least_mapped;
    data_ = map_pages(size_);
}

ZeroedMemory::~ZeroedMemory() {
    if (size_ < least_mapped) {
        operator delete(data_, cache_line);
    } else {
        unmap_pages(data_, size_);
    }
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the bytes that it owns
void ZeroedMemory::zero_from(std::size_t offset) {
    const std::size_t pages =
        std::min((offset + least_mapped - 1) / least_mapped * least_mapped, size_);
    std::fill(as<char>() + offset, as<char>() + pages, 0);
    if (pages < size_) {
        zero_pages(as<char>() + pages, size_ - pages);
    }
}

void ZeroedMemory::grow(std::size_t bytes) {
    if (bytes <= size_) {
        return;
    }
    ZeroedMemory larger{bytes};
    if (size_ >= least_mapped && move_pages(data_, size_, larger.data_, larger.size_)) {
        data_ = nullptr;
        size_ = 0;
    }
    std::copy_n(as<char>(), size_, larger.as<char>());
    *this = std::move(larger);
}

} // namespace tessera::platform

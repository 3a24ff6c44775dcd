#include "platform/memory.hpp"

#include "platform/block_pool.hpp"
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

ZeroedMemory::ZeroedMemory(std::size_t bytes) : ZeroedMemory{bytes, Pooling::off} {}

ZeroedMemory::ZeroedMemory(std::size_t bytes, Pooling pooling)
    : data_{pooling == Pooling::on ? BlockPool::instance().take(bytes) : nullptr}, size_{bytes} {
    if (data_ != nullptr) {
        return;
    }
    if (bytes < least_mapped) {
        data_ = std::memset(operator new(bytes, cache_line), 0, bytes);
        return;
    }
    size_ = (bytes + least_mapped - 1) / least_mapped * least_mapped;
    data_ = map_pages(size_);
}

ZeroedMemory::~ZeroedMemory() {
    if (BlockPool::instance().holds(data_, size_)) {
        BlockPool::instance().give_back(data_);
    } else if (size_ < least_mapped) {
        operator delete(data_, cache_line);
    } else {
        unmap_pages(data_, size_);
    }
}

bool ZeroedMemory::is_mapped() const {
    return size_ >= least_mapped && !BlockPool::instance().holds(data_, size_);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the bytes that it owns
void ZeroedMemory::zero_from(std::size_t offset) {
    const std::size_t pages =
        is_mapped() ? std::min((offset + least_mapped - 1) / least_mapped * least_mapped, size_)
                    : size_;
    std::fill(as<char>() + offset, as<char>() + pages, 0);
    if (pages < size_) {
        zero_pages(as<char>() + pages, size_ - pages);
    }
}

void ZeroedMemory::grow(std::size_t bytes, Pooling pooling) {
    if (bytes <= size_) {
        return;
    }
    ZeroedMemory larger{bytes, pooling};
    if (is_mapped() && larger.is_mapped() && move_pages(data_, size_, larger.data_, larger.size_)) {
        data_ = nullptr;
        size_ = 0;
    }
    std::copy_n(as<char>(), size_, larger.as<char>());
    *this = std::move(larger);
}

} // namespace tessera::platform

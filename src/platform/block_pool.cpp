#include "platform/block_pool.hpp"

#include "platform/pages.hpp"

#include <algorithm>
#include <cstring>

namespace tessera::platform {
namespace {

bool is_pooled_size(std::size_t bytes) {
    return bytes >= std::size_t{8} << 10U && bytes < std::size_t{2} << 20U && bytes % 64 == 0;
}

} // namespace

BlockPool& BlockPool::instance() {
    // It outlives the blocks of other static objects.
    static BlockPool& pool = *new BlockPool;
    return pool;
}

void* BlockPool::take(std::size_t bytes) {
    if (!is_pooled_size(bytes)) {
        return nullptr;
    }
    const std::scoped_lock lock{mutex_};
    for (Block& block : blocks_) {
        if (!block.taken && block.bytes == bytes) {
            block.taken = true;
            return std::memset(block.data, 0, bytes);
        }
    }
    if (used_ + bytes > capacity) {
        return nullptr;
    }
    pages_ = pages_ != nullptr ? pages_ : static_cast<char*>(map_pages(capacity));
    blocks_.push_back({pages_ + used_, bytes, true});
    used_ += bytes;
    return blocks_.back().data;
}

bool BlockPool::holds(const void* data, std::size_t bytes) {
    if (!is_pooled_size(bytes)) {
        return false;
    }
    const std::scoped_lock lock{mutex_};
    return std::ranges::find(blocks_, data, &Block::data) != blocks_.end();
}

void BlockPool::give_back(const void* data) {
    const std::scoped_lock lock{mutex_};
    std::ranges::find(blocks_, data, &Block::data)->taken = false;
}

} // namespace tessera::platform

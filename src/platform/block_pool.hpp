#pragma once

#include <cstddef>
#include <mutex>
#include <vector>

namespace tessera::platform {

/// Blocks that are too small for a huge page of their own, side by side on shared ones. Tables that
/// are read at random are faster there, but take their whole size however little of it is written.
/// Its memory is used again, and never goes back to the system.
class BlockPool {
public:
    static constexpr std::size_t capacity = std::size_t{8} << 20U;

    /// The process's.
    [[nodiscard]] static BlockPool& instance();

    /// Zeroed bytes on a cache line boundary. Null if there is no room, or no gain at this size.
    [[nodiscard]] void* take(std::size_t bytes);
    [[nodiscard]] bool holds(const void* data, std::size_t bytes);
    void give_back(const void* data);

private:
    struct Block {
        void* data;
        std::size_t bytes;
        bool taken;
    };

    std::mutex mutex_;
    std::vector<Block> blocks_;
    char* pages_ = nullptr;
    std::size_t used_ = 0;
};

} // namespace tessera::platform

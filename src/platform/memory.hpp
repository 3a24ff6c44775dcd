#pragma once

#include <cstddef>
#include <utility>

namespace tessera::platform {

/// The most memory that this process can have, in bytes: the machine's, or its own limit.
[[nodiscard]] std::size_t memory_limit();

/// Whether a block may come from the BlockPool, which trades memory for speed.
enum class Pooling : bool { off, on };

/// Zeroed bytes, on a cache line boundary, for tables that are read at random. A large block takes
/// memory only where it is written, and on Linux lies on huge pages and grows without
/// being copied. Throws std::bad_alloc.
class ZeroedMemory {
public:
    ZeroedMemory() = default;
    explicit ZeroedMemory(std::size_t bytes);
    ZeroedMemory(std::size_t bytes, Pooling pooling);
    ~ZeroedMemory();
    ZeroedMemory(ZeroedMemory&& other) noexcept { *this = std::move(other); }
    ZeroedMemory& operator=(ZeroedMemory&& other) noexcept {
        std::swap(data_, other.data_);
        std::swap(size_, other.size_);
        return *this;
    }

    /// Keeps the contents, perhaps at another address.
    void grow(std::size_t bytes, Pooling pooling);
    /// Zeroes the bytes from `offset` on. A large block then takes no memory for them.
    void zero_from(std::size_t offset);

    template <class Word>
    [[nodiscard]] Word* as() const {
        return static_cast<Word*>(data_);
    }
    [[nodiscard]] std::size_t size() const { return size_; }

private:
    /// Whether it has pages to itself.
    [[nodiscard]] bool is_mapped() const;

    void* data_ = nullptr;
    std::size_t size_ = 0;
};

} // namespace tessera::platform

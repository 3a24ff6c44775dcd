#pragma once

#include <cstddef>

namespace tessera::platform {

/// Zeroed memory straight from the system, for ZeroedMemory. Throws std::bad_alloc.
[[nodiscard]] void* map_pages(std::size_t bytes);
void unmap_pages(void* pages, std::size_t bytes);
/// Gives some of those pages back to the system, until they are written again.
void zero_pages(void* pages, std::size_t bytes);

/// Moves pages, without copying them, to the start of a larger block, if the system can.
[[nodiscard]] bool move_pages(void* pages, std::size_t bytes, void* larger,
                              std::size_t larger_bytes);

} // namespace tessera::platform

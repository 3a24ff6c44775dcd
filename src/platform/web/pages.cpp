// WebAssembly has one block of memory, which only grows, so pages come from the heap.

#include "platform/pages.hpp"

#include "platform/memory.hpp"

#include <emscripten/heap.h>

#include <cstring>
#include <new>

namespace tessera::platform {
namespace {

constexpr std::align_val_t page_alignment{64};

} // namespace

std::size_t memory_limit() {
    return emscripten_get_heap_max();
}

void* map_pages(std::size_t bytes) {
    return std::memset(operator new(bytes, page_alignment), 0, bytes);
}

void unmap_pages(void* pages, std::size_t /*bytes*/) {
    operator delete(pages, page_alignment);
}

void zero_pages(void* pages, std::size_t bytes) {
    std::memset(pages, 0, bytes);
}

bool move_pages(void*, std::size_t, void*, std::size_t) {
    return false;
}

} // namespace tessera::platform

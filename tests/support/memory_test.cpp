#include "platform/memory.hpp"

#include "catch.hpp"
#include "platform/block_pool.hpp"

#include <algorithm>
#include <span>

using namespace tessera::platform;

namespace {

std::span<char> bytes_of(const ZeroedMemory& memory) {
    return {memory.as<char>(), memory.size()};
}

} // namespace

TEST_CASE("zeroed memory keeps its bytes as it grows from the heap to pages of its own") {
    const Pooling pooling = GENERATE(Pooling::off, Pooling::on);
    ZeroedMemory memory{1024, pooling};
    for (std::size_t bytes = 4096; bytes <= 16U << 20U; bytes *= 4) {
        const auto written = std::ssize(bytes_of(memory));
        std::ranges::fill(bytes_of(memory), 1);
        memory.grow(bytes, pooling);
        REQUIRE(std::ranges::count(bytes_of(memory), 1) == written);
        REQUIRE(bytes_of(memory)[written - 1] == 1);

        std::ranges::fill(bytes_of(memory), 2);
        memory.zero_from(100);
        REQUIRE(std::ranges::count(bytes_of(memory), 0) == std::ssize(bytes_of(memory)) - 100);
    }
}

TEST_CASE("a pooled block is zeroed for its next owner, and a full pool refuses nobody") {
    constexpr std::size_t bytes = 1U << 20U;
    for (int round = 0; round < 2; ++round) {
        std::vector<ZeroedMemory> blocks;
        while (blocks.size() <= BlockPool::capacity / bytes) {
            const std::span block = bytes_of(blocks.emplace_back(bytes, Pooling::on));
            REQUIRE((block.front() == 0 && block.back() == 0));
            block.front() = block.back() = 1;
        }
        CHECK(BlockPool::instance().holds(blocks.front().as<char>(), bytes));
        CHECK_FALSE(BlockPool::instance().holds(blocks.back().as<char>(), bytes));
    }
}

#pragma once

#include "automaton/tree/node_store.hpp"

namespace tessera::hashlife {

[[nodiscard]] inline bool is_empty(const tree::Quarters& block) {
    return (block[0] | block[1] | block[2] | block[3]) == 0;
}

/// The nodes with these quarters. The look-ups wait for memory together.
template <std::size_t size>
[[nodiscard, gnu::always_inline]] inline std::array<tree::NodeId, size>
intern_all(tree::NodeTable& table, const std::array<tree::Quarters, size>& blocks,
           tree::Worker who) {
    std::array<std::uint64_t, size> hashes{};
#pragma GCC unroll 5
    for (std::size_t at = 0; at < size; ++at) {
        hashes[at] = tree::NodeTable::hash(blocks[at].data(), 4);
        table.prefetch(hashes[at]);
    }
    if constexpr (size > 1) {
#pragma GCC unroll 5
        for (const std::uint64_t hash : hashes) {
            table.prefetch_record(hash);
        }
    }
    std::array<tree::NodeId, size> ids{};
#pragma GCC unroll 5
    for (std::size_t at = 0; at < size; ++at) {
        ids[at] = is_empty(blocks[at]) ? 0 : table.intern(blocks[at].data(), 4, hashes[at], who);
    }
    return ids;
}

} // namespace tessera::hashlife

#include "automaton/tree/node_table.hpp"

#include <bit>
#include <new>

namespace tessera::tree {
namespace {

constexpr NodeId ids_at_once = 32;

/// With more of its slots in use than this, searching an index would get slow.
NodeId capacity_of(std::size_t slots) {
    return static_cast<NodeId>(slots / 8 * 5);
}

} // namespace

NodeTable::NodeTable(std::size_t key_words, std::size_t record_words, platform::Pooling pooling)
    : key_words_{key_words}, record_words_{record_words},
      records_{record_words * sizeof(std::uint32_t)}, pooling_{pooling} {
    drop_index();
}

void NodeTable::take_ids(FreeIds& free) {
    NodeId first = end();
    do {
        if (first + ids_at_once > capacity_) {
            shared_ ? throw TableFull{} : grow();
        }
    } while (!end_.compare_exchange_weak(first, first + ids_at_once, std::memory_order_relaxed));
    free = {first, first + ids_at_once};
}

void NodeTable::make_room() {
    if (end() + end() / 8 + 4 * ids_at_once > capacity_) {
        grow();
    }
}

void NodeTable::drop_index() {
    // Even without an index, there are two slots to prefetch from.
    index_ = platform::ZeroedMemory{2 * sizeof(std::uint32_t)};
    index_shift_ = 63;
    id_mask_ = 0;
    capacity_ = indexed_ = 0;
    free_ = {};
}

void NodeTable::truncate(NodeId end) {
    drop_index();
    records_.zero_from(end * record_words_ * sizeof(std::uint32_t));
    end_ = end;
}

void NodeTable::grow() {
    if (indexed_ == 0) {
        // Each growth reads every record, so small tables take larger strides.
        const bool small = end() < 40'000 && capacity_ > 0;
        const std::size_t wanted = std::size_t{end()} * (small ? 4 : 2) + 256;
        const std::size_t slots = std::bit_ceil(wanted);
        if (slots > most_slots) {
            throw std::bad_alloc{};
        }
        drop_index();
        records_.grow(capacity_of(slots) * record_words_ * sizeof(std::uint32_t), pooling_);
        index_ = platform::ZeroedMemory{slots * sizeof(std::uint32_t), pooling_};
        index_shift_ = 64 - static_cast<unsigned>(std::countr_zero(slots));
        id_mask_ = static_cast<std::uint32_t>(slots - 1);
        indexed_ = 1;
    }
    finish_index();
}

void NodeTable::finish_index() {
    auto* const slots = index_.as<std::uint32_t>();
    while (indexed_ < end()) {
        std::array<std::uint64_t, ids_at_once> hashes{};
        const NodeId count = std::min(ids_at_once, end() - indexed_);
        for (NodeId ahead = 0; ahead < count; ++ahead) {
            hashes[ahead] = hash(record(indexed_ + ahead), key_words_);
            prefetch(hashes[ahead]);
        }
        for (NodeId ahead = 0; ahead < count; ++ahead, ++indexed_) {
            if (std::any_of(record(indexed_), record(indexed_) + key_words_, std::identity{})) {
                std::size_t place = hashes[ahead] >> index_shift_;
                while (slots[place] != 0) {
                    place = (place + 1) & id_mask_;
                }
                slots[place] = tag_of(hashes[ahead]) | indexed_;
            }
        }
        // Huge pages are slow to come, and the first records touch them all.
        if (on_growing && indexed_ % 1024 < ids_at_once) {
            on_growing();
        }
    }
    indexed_ = 0;
    capacity_ = capacity_of(std::size_t{id_mask_} + 1);
}

} // namespace tessera::tree

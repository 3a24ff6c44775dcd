#pragma once

#include "platform/memory.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <cstring>
#include <functional>

namespace tessera::tree {

/// Names a node among those of its level. 0 is the empty one.
using NodeId = std::uint32_t;

/// Which of the threads that share a table is asking.
enum class Worker : std::size_t { first, second };

/// A table that two threads share cannot grow. They must both leave it first.
struct TableFull {};

/// Records of 32-bit words, of which no two begin with the same key. A record is known by its
/// position.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): it keeps two threads' writes apart
class NodeTable {
public:
    /// Ids are well below this.
    static constexpr std::uint32_t most_slots = 1U << 30U;

    /// `key_words` is a multiple of 4.
    NodeTable(std::size_t key_words, std::size_t record_words, platform::Pooling pooling);

    /// Valid until the next record is added.
    [[nodiscard]] std::uint32_t* record(NodeId id) const {
        return records_.as<std::uint32_t>() + id * record_words_;
    }
    [[nodiscard]] std::size_t record_words() const { return record_words_; }
    /// Ids are below this. A few of them belong to records of zeros that are not yet given out.
    [[nodiscard]] NodeId end() const { return end_.load(std::memory_order_relaxed); }
    [[nodiscard]] std::size_t bytes() const {
        return end() * record_words_ * sizeof(std::uint32_t) + index_.size();
    }

    [[nodiscard]] static std::uint64_t hash(const std::uint32_t* key, std::size_t words) {
        __extension__ using Wide = unsigned __int128;
        std::uint64_t sum = 0;
        std::uint64_t salt = 0x9E3779B97F4A7C15U;
        for (std::size_t word = 0; word < words; word += 4, salt += 0xD1B54A32D192ED03U) {
            const Wide product =
                Wide{pair_at(key + word) ^ salt} * (pair_at(key + word + 2) ^ 0xBF58476D1CE4E5B9U);
            sum += static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64U);
        }
        return sum * 0x94D049BB133111EBU;
    }
    /// Starts to fetch where a key will be looked for.
    void prefetch(std::uint64_t hash) const {
        __builtin_prefetch(index_.as<std::uint32_t>() + (hash >> index_shift_));
    }

    /// Once that has come, starts to fetch the record that is most likely the one.
    void prefetch_record(std::uint64_t hash) const {
        const std::uint32_t entry =
            std::atomic_ref{index_.as<std::uint32_t>()[hash >> index_shift_]}.load(
                std::memory_order_relaxed);
        __builtin_prefetch(record((entry & ~id_mask_) == tag_of(hash) ? entry & id_mask_ : 0));
    }

    /// The record with this key, which is not all zeros. A new one has zeros after the key.
    /// `words` is the table's `key_words`: a constant here makes for quicker comparisons.
    [[gnu::always_inline]] NodeId intern(const std::uint32_t* key, std::size_t words,
                                         std::uint64_t hash, Worker worker) {
        FreeIds& free = free_[static_cast<std::size_t>(worker)];
        if (free.next == free.end) [[unlikely]] {
            take_ids(free);
        }
        const std::uint32_t tag = tag_of(hash);
        for (std::size_t place = hash >> index_shift_;; place = (place + 1) & id_mask_) {
            const std::atomic_ref slot{index_.as<std::uint32_t>()[place]};
            std::uint32_t entry = slot.load(std::memory_order_acquire);
            if (entry == 0) {
                std::memcpy(record(free.next), key, words * sizeof *key);
                if (claim(slot, entry, tag | free.next)) {
                    return free.next++;
                }
                std::memset(record(free.next), 0, words * sizeof *key);
            }
            if ((entry & ~id_mask_) == tag && same_key(record(entry & id_mask_), key, words)) {
                return entry & id_mask_;
            }
        }
    }

    /// While it is shared, intern throws TableFull instead of growing.
    void set_shared(bool shared) { shared_ = shared; }
    /// Grows now, if it would soon have to.
    void make_room();
    /// Forgets the records from `end` on, and frees their memory. The others may have been changed.
    void truncate(NodeId end);
    /// Frees the memory that only intern needs, which builds it again.
    void drop_index();

    /// Called many times a second while the table grows. It may throw, and nothing is lost.
    std::function<void()> on_growing;

private:
    /// Ids that one worker may give out without asking the other.
    struct alignas(64) FreeIds {
        NodeId next = 0;
        NodeId end = 0;
    };

    /// Two words as one. A key that has just been put together stays in registers this way.
    [[nodiscard]] static std::uint64_t pair_at(const std::uint32_t* words) {
        return words[0] | std::uint64_t{words[1]} << 32U;
    }
    [[nodiscard]] std::uint32_t tag_of(std::uint64_t hash) const {
        return static_cast<std::uint32_t>(hash) & ~id_mask_;
    }
    /// Unlike memcmp, this is compiled in place.
    [[nodiscard]] static bool same_key(const std::uint32_t* left, const std::uint32_t* right,
                                       std::size_t words) {
        std::uint64_t difference = 0;
        for (std::size_t word = 0; word < words; word += 2) {
            difference |= pair_at(left + word) ^ pair_at(right + word);
        }
        return difference == 0;
    }
    /// Fills an empty slot. If the other worker got there first, `entry` becomes what it wrote.
    bool claim(const std::atomic_ref<std::uint32_t>& slot, std::uint32_t& entry,
               std::uint32_t wanted) const {
        if (shared_) {
            return slot.compare_exchange_strong(entry, wanted, std::memory_order_acq_rel);
        }
        slot.store(wanted, std::memory_order_relaxed);
        return true;
    }
    void take_ids(FreeIds& free);
    void grow();
    void finish_index();

    std::size_t key_words_;
    std::size_t record_words_;
    platform::ZeroedMemory records_;
    /// Open addressing. A slot has an id in its low bits and more of the hash in the others, so a
    /// search seldom reads a record that is not the one wanted.
    platform::ZeroedMemory index_;
    unsigned index_shift_ = 63;
    std::uint32_t id_mask_ = 0;
    /// Ids below this fit. It is 0 while the index is incomplete.
    NodeId capacity_ = 0;
    /// How far an incomplete index has got.
    NodeId indexed_ = 0;
    bool shared_ = false;
    platform::Pooling pooling_;
    std::array<FreeIds, 2> free_;
    alignas(64) std::atomic<NodeId> end_ = 1;
};

} // namespace tessera::tree

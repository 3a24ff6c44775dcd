#include "engines/hashlife/worker.hpp"

#include "engines/hashlife/interning.hpp"

#include <bit>
#include <utility>

namespace tessera::hashlife {
namespace {

using tree::NodeId;
using tree::NodeTable;
using tree::Quarters;

constexpr std::uint64_t full_count(int level) {
    return std::uint64_t{1} << (level - 2);
}

std::atomic_ref<std::uint32_t> result_after(const NodeTable& table, int level, NodeId id,
                                            std::uint64_t count) {
    return std::atomic_ref{
        result_word(table, id, count == full_count(level) ? Result::full : Result::partial)};
}

} // namespace

NodeId StepWorker::run(tree::NodeStore& store, tree::Tree root, std::uint64_t count, bool odd,
                       bool counts_uses, const std::function<void()>& poll) {
    store_ = &store;
    odd_ = odd;
    counts_uses_ = counts_uses;
    poll_ = &poll;
    return advance_all(root.level, std::array{root.root}, count).front();
}

void StepWorker::hand_over(std::vector<NodeInUse>& nodes) {
    for (int level = tree::top_level; level > static_cast<int>(grain()) + 1; --level) {
        const Parts parts = std::exchange(parts_[static_cast<std::size_t>(level)], {});
        const auto add = [&](NodeId id) { nodes.push_back({level - 1, id}); };
        std::ranges::for_each(parts.first, add);
        std::ranges::for_each(parts.second, add);
    }
}

template <std::size_t size>
[[gnu::always_inline]] inline std::array<NodeId, size>
StepWorker::join_all(int level, const std::array<Quarters, size>& blocks) {
    return intern_all(store_->table(level), blocks, who_);
}

NodeId StepWorker::advance_lowest(const Quarters& block, int generations) {
    NodeTable& table = store_->table(store_->lowest_level());
    alignas(64) std::array<std::uint32_t, sizeof(tree::Leaf) / sizeof(std::uint32_t)> middle;
    base_.step({table.record(block[0]), table.record(block[1]), table.record(block[2]),
                table.record(block[3])},
               generations, odd_, middle.data());
    const auto intern = [&](auto words) -> NodeId {
        std::uint32_t any = 0;
        for (std::size_t word = 0; word < words; ++word) {
            any |= middle[word];
        }
        return any == 0 ? 0
                        : table.intern(middle.data(), words, NodeTable::hash(middle.data(), words),
                                       who_);
    };
    switch (table.record_words()) {
    case 4:
        return intern(std::integral_constant<std::size_t, 4>{});
    case 8:
        return intern(std::integral_constant<std::size_t, 8>{});
    case 32:
        return intern(std::integral_constant<std::size_t, 32>{});
    default:
        return intern(table.record_words());
    }
}

NodeId StepWorker::middle_of(int level, const Quarters& block) {
    if (is_empty(block)) {
        return 0;
    }
    if (level == store_->lowest_level()) {
        return advance_lowest(block, 0);
    }
    const NodeTable& table = store_->table(level);
    return join_all<1>(level, {{{table.record(block[0])[3], table.record(block[1])[2],
                                 table.record(block[2])[1], table.record(block[3])[0]}}})
        .front();
}

template <std::size_t size>
std::array<NodeId, size> StepWorker::advance_all(int level, const std::array<NodeId, size>& ids,
                                                 std::uint64_t count) {
    const NodeTable& table = store_->table(level);
    const auto word_of = [&](std::size_t at) {
        return result_after(table, level, ids[at], count).load(std::memory_order_acquire);
    };
    std::array<NodeId, size> results{};
    unsigned missing = 0;
#pragma GCC unroll 9
    for (std::size_t at = 0; at < size; ++at) {
        const std::uint32_t word = word_of(at);
        results[at] = result_in(word);
        missing |= (word < first_known && ids[at] != 0 ? 1U : 0U) << at;
    }
    for (std::size_t at = 0; counts_uses_ && at < size; ++at) {
        if (const std::uint32_t word = word_of(at);
            word >= first_known && word / one_use < most_uses) {
            result_after(table, level, ids[at], count)
                .store(word + one_use, std::memory_order_release);
        }
    }
    for (const bool second_round : {false, true}) {
        for (unsigned left = missing; left != 0;) {
            const auto at = static_cast<std::size_t>(
                who_ == tree::Worker::first ? std::countr_zero(left)
                                            : static_cast<int>(std::bit_width(left)) - 1);
            left &= ~(1U << at);
            if (const std::uint32_t word = word_of(at); word != begun || second_round) {
                results[at] =
                    word >= first_known ? result_in(word) : advance(level, ids[at], count);
                missing &= ~(1U << at);
            }
        }
    }
    return results;
}

NodeId StepWorker::advance(int level, NodeId id, std::uint64_t count) {
    if (++advances_ % 256 == 0) {
        (*poll_)();
    }
    const NodeTable& table = store_->table(level);
    NodeId result = 0;
    if (level == store_->lowest_level() + 1) {
        result = advance_lowest(store_->quarters(level, id), static_cast<int>(count));
    } else {
        // This may overwrite what the other worker has just found, which is then found again.
        result_after(table, level, id, count).store(begun, std::memory_order_relaxed);
        result = advance_branch(level, store_->quarters(level, id), count);
    }
    result_after(table, level, id, count).store(first_known + result, std::memory_order_release);
    return result;
}

NodeId StepWorker::advance_branch(int level, const Quarters& quarters, std::uint64_t count) {
    const int below = level - 1;
    const Quarters nw = store_->quarters(below, quarters[0]);
    const Quarters ne = store_->quarters(below, quarters[1]);
    const Quarters sw = store_->quarters(below, quarters[2]);
    const Quarters se = store_->quarters(below, quarters[3]);
    // With the quarters themselves, these make a 3x3 of squares that overlap by half.
    const std::array<Quarters, 5> between{{{nw[1], ne[0], nw[3], ne[2]},
                                           {nw[2], nw[3], sw[0], sw[1]},
                                           {nw[3], ne[2], sw[1], se[0]},
                                           {ne[2], ne[3], se[0], se[1]},
                                           {sw[1], se[0], sw[3], se[2]}}};
    Parts& parts = parts_[static_cast<std::size_t>(level)];
    std::array<NodeId, 9> mid{};
    if (count > full_count(below)) {
        const auto [north, west, centre, east, south] = join_all(below, between);
        parts.first = {quarters[0], north,       quarters[1], west,       centre,
                       east,        quarters[2], south,       quarters[3]};
        mid = advance_all(below, parts.first, full_count(below));
        count -= full_count(below);
    } else {
        std::ranges::transform(
            std::array{nw, between[0], ne, between[1], between[2], between[3], sw, between[4], se},
            mid.begin(), [&](const Quarters& block) { return middle_of(below - 1, block); });
    }
    parts.second = join_all<4>(below, {{{mid[0], mid[1], mid[3], mid[4]},
                                        {mid[1], mid[2], mid[4], mid[5]},
                                        {mid[3], mid[4], mid[6], mid[7]},
                                        {mid[4], mid[5], mid[7], mid[8]}}});
    return join_all<1>(below, {advance_all(below, parts.second, count)}).front();
}

} // namespace tessera::hashlife

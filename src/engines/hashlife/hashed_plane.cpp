#include "engines/hashlife/hashed_plane.hpp"

#include "automaton/tree/operations.hpp"
#include "engines/hashlife/collector.hpp"
#include "platform/block_pool.hpp"

#include <optional>
#include <utility>

namespace tessera::hashlife {
namespace {

// Why an attempt at a step has ended.
struct Interrupted {};
struct MemoryShort {};
struct WorthSharing {};
struct OtherWorkerEnded {};

// Shares of the memory limit. The first leaves room for an index to double.
constexpr double collect_from = 0.8;
constexpr double keep_after_collecting = 0.55;
constexpr double crowded_from = 0.3;
constexpr double most_kept = 0.74;

std::size_t share_of(std::size_t bytes, double share) {
    return static_cast<std::size_t>(static_cast<double>(bytes) * share);
}

/// What the pool wastes is not counted, so it must be a small part of the limit.
platform::Pooling pooling_within(std::size_t limit) {
    return limit / 16 > platform::BlockPool::capacity ? platform::Pooling::on
                                                      : platform::Pooling::off;
}

std::array<StepWorker, 2> make_workers(const BaseCase& base) {
    return {StepWorker{base, tree::Worker::first}, StepWorker{base, tree::Worker::second}};
}

std::function<void()> throw_on(const Interrupt& interrupt) {
    return [&interrupt] {
        if (interrupt && interrupt()) {
            throw Interrupted{};
        }
    };
}

/// Sets up a store's tables for one attempt, and puts them back however that ends.
class TableUse {
public:
    TableUse(tree::NodeStore& store, const std::function<void()>& on_growing) : store_{store} {
        store.for_each_table(
            [&](tree::NodeTable& table) { table.on_growing = std::ref(on_growing); });
    }
    ~TableUse() {
        store_.for_each_table([](tree::NodeTable& table) {
            table.on_growing = nullptr;
            table.set_shared(false);
        });
    }
    TableUse(const TableUse&) = delete;
    TableUse& operator=(const TableUse&) = delete;

private:
    tree::NodeStore& store_;
};

} // namespace

HashedPlane::HashedPlane(const Rule& rule, const MemoryPolicy& memory)
    : workers_{make_workers(BaseCase{rule})}, memory_{memory},
      store_{rule.planes(), share_of(memory.limit, collect_from), workers_.front().grain(),
             pooling_within(memory.limit)} {}

void HashedPlane::edit(const std::function<tree::Tree(tree::NodeStore&, tree::Tree)>& change) {
    try {
        root_ = change(store_, root_);
    } catch (const tree::StoreFull&) {
        forget_results(0, [] {});
        root_ = change(store_, root_);
    }
}

void HashedPlane::make_room_for_copy() {
    if (store_.bytes() > share_of(memory_.limit, keep_after_collecting)) {
        forget_results(share_of(memory_.limit, crowded_from), [] {});
    }
}

std::size_t HashedPlane::forget_results(std::size_t wanted_bytes,
                                        const std::function<void()>& poll) {
    std::vector<NodeInUse> in_use;
    for (StepWorker& worker : workers_) {
        worker.hand_over(in_use);
    }
    summaries_ = tree::Summaries{store_};
    fresh_summaries_ = 0;
    memory_tight_ = true;
    const std::size_t least_bytes = collect(
        store_, root_, wanted_bytes > 0 ? in_use : std::span<NodeInUse>{}, wanted_bytes, poll);
    // Only with its indexes does the store show how much room is left.
    const TableUse use{store_, poll};
    store_.for_each_table([](tree::NodeTable& table) {
        if (table.end() > 1) {
            table.make_room();
        }
    });
    return least_bytes;
}

void HashedPlane::tidy(const Interrupt& interrupt) {
    // Summaries of generations gone by are dropped once they are most of all.
    fresh_summaries_ = fresh_summaries_ > 0 ? fresh_summaries_ : summaries_.size();
    if (summaries_.size() > 4 * fresh_summaries_ + 10'000) {
        summaries_ = tree::Summaries{store_};
        fresh_summaries_ = 0;
    }
    if (store_.bytes() > memory_.tidy_from) {
        // A pattern that fills the store this quickly is slow for want of what was forgotten.
        constexpr double too_soon = 4;
        const bool needs_more = since_tidying_.seconds() < too_soon;
        forget_results(memory_.tidy_from / 4, throw_on(interrupt));
        memory_.tidy_from = std::max(memory_.tidy_from * (needs_more ? 2 : 1), 2 * store_.bytes());
        since_tidying_ = {};
    }
}

void HashedPlane::keep_partial_results_for(int root_level, std::uint64_t count, bool odd) {
    for (int level = store_.lowest_level() + 1; level <= root_level; ++level) {
        const std::uint64_t left = count % (std::uint64_t{1} << (level - 2));
        const std::uint64_t step = 2 * left + (odd ? 1 : 0);
        std::uint64_t& known = partial_steps_[static_cast<std::size_t>(level)];
        if (left != 0 && std::exchange(known, step) != step) {
            const tree::NodeTable& table = store_.table(level);
            for (tree::NodeId id = 1; id < table.end(); ++id) {
                result_word(table, id, Result::partial) = unknown;
            }
        }
    }
}

tree::NodeId HashedPlane::attempt_in_pair(tree::Tree padded, std::uint64_t count, bool odd,
                                          const std::function<void()>& poll) {
    for (int level = store_.lowest_level(); level < padded.level; ++level) {
        store_.table(level).make_room();
    }
    store_.for_each_table([](tree::NodeTable& table) { table.set_shared(true); });
    std::atomic<bool> ended = false;
    std::atomic<tree::NodeId> result = 0;
    pool_.run(workers_.size(), [&](std::size_t /*job*/, std::size_t thread) {
        const std::function<void()> own_poll = [&] {
            if (ended) {
                throw OtherWorkerEnded{};
            }
            if (thread == 0) {
                poll();
            }
        };
        try {
            if (!ended) {
                result =
                    workers_.at(thread).run(store_, padded, count, odd, memory_tight_, own_poll);
            }
        } catch (const OtherWorkerEnded&) { // NOLINT(bugprone-empty-catch): that one has said how
        } catch (...) {
            ended = true;
            throw;
        }
        ended = true;
    });
    return result;
}

tree::Tree HashedPlane::attempt(std::uint64_t count, bool odd, const Interrupt& interrupt) {
    const std::function<void()> heed = throw_on(interrupt);
    const TableUse use{store_, heed};
    // The cells must stay in the root's middle, at the speed of light.
    tree::Tree padded = tree::raised(store_, tree::raised(store_, root_));
    while (count > std::uint64_t{1} << (padded.level - 3)) {
        padded = tree::raised(store_, padded);
    }
    keep_partial_results_for(padded.level, count, odd);

    // A short step is over before a second thread could be of use.
    constexpr int polls_alone = 8;
    int polls = 0;
    const std::function<void()> poll = [&] {
        heed();
        if (store_.bytes() > share_of(memory_.limit, collect_from)) {
            throw MemoryShort{};
        }
        if (++polls == polls_alone && pool_.threads() > 1) {
            throw WorthSharing{};
        }
    };
    std::optional<tree::NodeId> result;
    while (!result) {
        try {
            result = polls < polls_alone
                         ? workers_.front().run(store_, padded, count, odd, memory_tight_, poll)
                         : attempt_in_pair(padded, count, odd, poll);
        } catch (const WorthSharing&) {
            continue;
        } catch (const tree::TableFull&) {
            store_.for_each_table([](tree::NodeTable& table) { table.set_shared(false); });
        }
    }
    store_.for_each_table([](tree::NodeTable& table) { table.set_shared(false); });
    return tree::lowest(store_, {padded.level - 1, *result});
}

HashedPlane::Outcome HashedPlane::advance(Generation count, bool odd,
                                          const Interrupt& interrupt) try {
    tidy(interrupt);
    // Where the nodes in hand leave no room for results, each level costs 13 of the one below and
    // not 8. A shorter step has fewer of both.
    constexpr int most_crowded_collections = 4;
    int crowded_collections = 0;
    const auto make_room = [&] {
        const std::size_t least_bytes =
            forget_results(share_of(memory_.limit, keep_after_collecting), throw_on(interrupt));
        if (store_.bytes() > share_of(memory_.limit, most_kept)) {
            throw tree::StoreFull{"the nodes in use fill the store"};
        }
        crowded_collections += least_bytes > share_of(memory_.limit, crowded_from) ? 1 : 0;
    };
    std::optional<tree::Tree> next;
    while (!next) {
        if (crowded_collections >= most_crowded_collections && count > 1) {
            return Outcome::too_long_for_memory;
        }
        try {
            next = attempt(static_cast<std::uint64_t>(count), odd, interrupt);
        } catch (const MemoryShort&) {
            make_room();
        } catch (const tree::StoreFull&) {
            make_room();
        }
    }
    if (next->level > tree::world_level) {
        return Outcome::past_coordinate_limit;
    }
    root_ = *next;
    return Outcome::done;
} catch (const Interrupted&) {
    return Outcome::interrupted;
} catch (const tree::StoreFull&) {
    if (count == 1) {
        throw;
    }
    return Outcome::too_long_for_memory;
}

} // namespace tessera::hashlife

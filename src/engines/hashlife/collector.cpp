#include "engines/hashlife/collector.hpp"

namespace tessera::hashlife {
namespace {

using tree::NodeId;
using tree::NodeTable;

/// How much a node is worth keeping. It is worth at least as much as any node that it is part of.
using Worth = std::uint8_t;
constexpr Worth needed = 255;

constexpr std::array result_kinds{Result::full, Result::partial};

class Collector {
public:
    Collector(tree::NodeStore& store, const std::function<void()>& poll)
        : store_{store}, poll_{poll} {
        for (int level = store.lowest_level(); level <= tree::top_level; ++level) {
            store.table(level).drop_index();
            worth_.at(level) = platform::ZeroedMemory{store.table(level).end()};
        }
    }

    void keep(int level, NodeId id) { worths(level)[id] = needed; }

    void keep_with_results(int level, NodeId id) {
        keep(level, id);
        for (const Result kind : result_kinds) {
            keep(level - 1, result_in(result_word(store_.table(level), id, kind)));
        }
    }

    /// The least worth that leaves room for all that have it, or `needed`.
    Worth least_worth_within(std::size_t bytes) {
        std::array<std::size_t, needed + 1> bytes_by_worth{};
        for (int level = tree::top_level; level >= store_.lowest_level(); --level) {
            const NodeTable& table = store_.table(level);
            // Its share of an index is two to four words.
            const std::size_t node_bytes = (table.record_words() + 3) * sizeof(std::uint32_t);
            for (NodeId id = 1; id < table.end(); ++id) {
                if (level > store_.lowest_level()) {
                    pass_on_worth(level, id);
                }
                bytes_by_worth[worths(level)[id]] += node_bytes;
                if (id % 65536 == 0) {
                    poll_();
                }
            }
        }
        needed_bytes_ = bytes_by_worth[needed];
        Worth least = needed;
        for (std::size_t kept = bytes_by_worth[needed];
             least > 1 && (kept += bytes_by_worth[least - 1]) <= bytes;) {
            --least;
        }
        return least;
    }

    [[nodiscard]] std::size_t needed_bytes() const { return needed_bytes_; }

    /// Closes up the nodes of a level that are worth enough. The level above must be done.
    void compact(int level, Worth least, tree::Tree& root) {
        NodeTable& table = store_.table(level);
        const platform::ZeroedMemory memory{table.end() * sizeof(NodeId)};
        auto* const new_ids = memory.as<NodeId>();
        NodeId end = 1;
        for (NodeId id = 1; id < table.end(); ++id) {
            if (worths(level)[id] >= least) {
                std::memmove(table.record(end), table.record(id),
                             table.record_words() * sizeof(std::uint32_t));
                new_ids[id] = end++;
            }
        }
        table.truncate(end);
        root.root = root.level == level ? new_ids[root.root] : root.root;
        for (NodeId id = 1; level < tree::top_level && id < store_.table(level + 1).end(); ++id) {
            const NodeTable& above = store_.table(level + 1);
            for (NodeId& quarter : std::span{above.record(id), 4}) {
                quarter = new_ids[quarter];
            }
            for (const Result kind : result_kinds) {
                std::uint32_t& word = result_word(above, id, kind);
                const NodeId result = new_ids[result_in(word)];
                // A result that is not used again loses its worth.
                const std::uint32_t uses = word / one_use;
                word = result != 0 || word % one_use == first_known
                           ? first_known + result + (std::max(uses, 1U) - 1) * one_use
                           : unknown;
            }
        }
    }

private:
    Worth* worths(int level) { return worth_[level].as<Worth>(); }

    void pass_on_worth(int level, NodeId id) {
        const NodeTable& table = store_.table(level);
        Worth& own = worths(level)[id];
        const auto raise = [below = worths(level - 1)](NodeId part, Worth worth) {
            below[part] = std::max(below[part], worth);
        };
        // Ids are given out in order, and keep it.
        const auto newness = static_cast<std::uint32_t>(std::uint64_t{id} * 40 / table.end());
        for (const Result kind : result_kinds) {
            if (const std::uint32_t word = result_word(table, id, kind); word >= first_known) {
                const auto worth = static_cast<Worth>(1 + newness + 60 * (word / one_use));
                own = std::max(own, worth);
                raise(result_in(word), worth);
            }
        }
        for (const NodeId quarter : store_.quarters(level, id)) {
            raise(quarter, own);
        }
    }

    tree::NodeStore& store_;
    const std::function<void()>& poll_;
    std::array<platform::ZeroedMemory, tree::top_level + 1> worth_;
    std::size_t needed_bytes_ = 0;
};

} // namespace

std::size_t collect(tree::NodeStore& store, tree::Tree& root, std::span<const NodeInUse> in_use,
                    std::size_t wanted_bytes, const std::function<void()>& poll) {
    Collector collector{store, poll};
    collector.keep(root.level, root.root);
    for (const auto& [level, id] : in_use) {
        collector.keep_with_results(level, id);
    }
    const Worth least = collector.least_worth_within(wanted_bytes);
    for (int level = tree::top_level; level >= store.lowest_level(); --level) {
        collector.compact(level, least, root);
        poll();
    }
    return collector.needed_bytes();
}

} // namespace tessera::hashlife

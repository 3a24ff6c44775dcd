#include "engines/hashlife/collector.hpp"

namespace tessera::hashlife {
namespace {

class Copier {
public:
    Copier(const tree::NodeStore& from, tree::NodeStore& to, const std::function<void()>& poll)
        : from_{from}, to_{to}, poll_{poll} {
        for (int level = tree::leaf_level; level <= tree::top_level; ++level) {
            new_ids_[static_cast<std::size_t>(level)] =
                platform::ZeroedMemory{from.table(level).end() * sizeof(tree::NodeId)};
        }
    }

    tree::NodeId copy(int level, tree::NodeId id) {
        tree::NodeId& copied = new_id(level, id);
        if (id == 0 || copied != 0) {
            return copied;
        }
        count_work();
        if (level == tree::leaf_level) {
            return copied = to_.add_leaf(from_.leaf(id));
        }
        tree::Quarters quarters = from_.quarters(level, id);
        for (tree::NodeId& quarter : quarters) {
            quarter = copy(level - 1, quarter);
        }
        return copied = to_.add_branch(level, quarters);
    }

    void copy_with_results(int level, tree::NodeId id) {
        count_work();
        for (const Result kind : {Result::full, Result::partial}) {
            if (const std::uint32_t word = result_word(from_.table(level), id, kind);
                word >= first_known) {
                const tree::NodeId result = copy(level - 1, word - first_known);
                const tree::NodeId owner = copy(level, id);
                result_word(to_.table(level), owner, kind) = first_known + result;
            }
        }
    }

    [[nodiscard]] bool has_copied(int level, tree::NodeId id) { return new_id(level, id) != 0; }
    /// As of a moment ago.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    tree::NodeId& new_id(int level, tree::NodeId id) {
        return new_ids_[static_cast<std::size_t>(level)].as<tree::NodeId>()[id];
    }

    void count_work() {
        if (++work_ % 256 == 0) {
            bytes_ = to_.bytes();
            poll_();
        }
    }

    const tree::NodeStore& from_;
    tree::NodeStore& to_;
    const std::function<void()>& poll_;
    std::array<platform::ZeroedMemory, tree::top_level + 1> new_ids_;
    unsigned work_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace

Collected collect(tree::NodeStore& from, tree::Tree root, std::span<const NodeInUse> in_use,
                  std::size_t wanted_bytes, std::size_t most_bytes,
                  const std::function<void()>& poll) {
    from.for_each_table([](tree::NodeTable& table) { table.drop_index(); });
    Collected kept{std::make_unique<tree::NodeStore>(from.planes(), most_bytes), root};
    kept.store->for_each_table([&](tree::NodeTable& table) { table.on_growing = poll; });
    Copier copier{from, *kept.store, poll};
    kept.root.root = copier.copy(root.level, root.root);
    for (const auto& [level, id] : in_use) {
        copier.copy_with_results(level, id);
    }
    // Nodes that are kept anyway have the first claim to their results, and then the newest.
    for (const bool only_kept : {true, false}) {
        for (int level = tree::top_level; level >= tree::chunk_level; --level) {
            for (tree::NodeId id = from.table(level).end();
                 --id > 0 && copier.bytes() < wanted_bytes;) {
                if (!only_kept || copier.has_copied(level, id)) {
                    copier.copy_with_results(level, id);
                }
            }
        }
    }
    kept.store->for_each_table([](tree::NodeTable& table) { table.on_growing = {}; });
    return kept;
}

} // namespace tessera::hashlife

#pragma once

#include "engines/hashlife/base_case.hpp"
#include "engines/hashlife/results.hpp"

namespace tessera::hashlife {

/// One thread's way down the HashLife recursion.
///
/// Two workers share a step without handing out tasks. Both start at the root, and take each
/// node's parts in opposite orders, putting off those that the other has begun. All that they work
/// out stays in the store, so a step that is cut short by an exception goes on from where it was.
class alignas(64) StepWorker {
public:
    StepWorker(BaseCase base, tree::Worker who) : base_{std::move(base)}, who_{who} {}

    /// What its store must have.
    [[nodiscard]] tree::Grain grain() const { return base_.grain(); }

    /// The result of the root after `count` generations, of which the first is odd only if it is
    /// the only one. `poll` is called thousands of times a second, and throws to stop the work.
    /// Counting the uses of results takes time, and only serves the collector.
    [[nodiscard]] tree::NodeId run(tree::NodeStore& store, tree::Tree root, std::uint64_t count,
                                   bool odd, bool counts_uses, const std::function<void()>& poll);

    /// Adds the nodes that it was last working on, and forgets them.
    void hand_over(std::vector<NodeInUse>& nodes);

private:
    /// The parts of the node in hand at one level: nine that overlap, then four made of their
    /// results.
    struct Parts {
        std::array<tree::NodeId, 9> first;
        std::array<tree::NodeId, 4> second;
    };

    tree::NodeId advance(int level, tree::NodeId id, std::uint64_t count);
    tree::NodeId advance_branch(int level, const tree::Quarters& quarters, std::uint64_t count);
    template <std::size_t size>
    std::array<tree::NodeId, size> advance_all(int level, const std::array<tree::NodeId, size>& ids,
                                               std::uint64_t count);
    /// The node in the middle of four of `level`, at once or, at the lowest, after some
    /// generations.
    tree::NodeId middle_of(int level, const tree::Quarters& block);
    tree::NodeId advance_lowest(const tree::Quarters& block, int generations);
    template <std::size_t size>
    std::array<tree::NodeId, size> join_all(int level,
                                            const std::array<tree::Quarters, size>& blocks);

    BaseCase base_;
    tree::Worker who_;
    tree::NodeStore* store_ = nullptr;
    bool odd_ = false;
    bool counts_uses_ = false;
    const std::function<void()>* poll_ = nullptr;
    unsigned advances_ = 0;
    std::array<Parts, tree::top_level + 1> parts_{};
};

} // namespace tessera::hashlife

#pragma once

#include "automaton/tree/summaries.hpp"
#include "engines/hashlife/worker.hpp"
#include "support/stopwatch.hpp"
#include "support/thread_pool.hpp"

namespace tessera::hashlife {

struct MemoryPolicy {
    /// The most that the engine may hold. It forgets results to stay below this.
    std::size_t limit = tree::NodeStore::default_max_bytes();
    /// Between steps it forgets them from this size on, which it raises if that makes for much
    /// work.
    std::size_t tidy_from = limit;
};

/// A tree on the infinite plane, and all that is remembered of how its squares evolve.
class HashedPlane {
public:
    HashedPlane(const Rule& rule, const MemoryPolicy& memory);

    [[nodiscard]] tree::NodeStore& store() { return store_; }
    [[nodiscard]] tree::Tree root() const { return root_; }
    /// Valid until the next step or edit.
    [[nodiscard]] tree::Summaries& summaries() { return summaries_; }

    /// Replaces the tree with what `change(store, root)` makes. That may be called twice. Throws
    /// InputError, and changes nothing, if there is no room.
    void edit(const std::function<tree::Tree(tree::NodeStore&, tree::Tree)>& change);

    /// Forgets results if they fill so much of the limit that a copy of the tree might pass it.
    void make_room_for_copy();

    enum class Outcome { done, interrupted, past_coordinate_limit, too_long_for_memory };
    /// Makes all of the generations, or none. After an interruption, the same call goes on from
    /// where this one was. Throws StoreFull if there is no room even for one generation.
    Outcome advance(Generation count, bool odd, const Interrupt& interrupt);

private:
    /// One try at a step, which ends with an exception if it cannot go on as it is.
    tree::Tree attempt(std::uint64_t count, bool odd, const Interrupt& interrupt);
    tree::NodeId attempt_in_pair(tree::Tree padded, std::uint64_t count, bool odd,
                                 const std::function<void()>& poll);
    /// Forgets the partial results that are of other steps than this.
    void keep_partial_results_for(int root_level, std::uint64_t count, bool odd);
    /// Gives the bytes that could not be forgotten.
    std::size_t forget_results(std::size_t wanted_bytes, const std::function<void()>& poll);
    void tidy(const Interrupt& interrupt);

    std::array<StepWorker, 2> workers_;
    ThreadPool pool_{workers_.size()};
    MemoryPolicy memory_;
    tree::NodeStore store_;
    tree::Tree root_;
    tree::Summaries summaries_{store_};
    /// How many summaries one tree needed.
    std::size_t fresh_summaries_ = 0;

    /// For each level, the step that its partial results are of: twice the count, plus the parity.
    std::array<std::uint64_t, tree::top_level + 1> partial_steps_{};
    Stopwatch since_tidying_;
    /// It has had to forget results.
    bool memory_tight_ = false;
};

} // namespace tessera::hashlife

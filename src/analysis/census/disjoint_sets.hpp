#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

namespace tessera {

/// The numbers below some size, in sets that can be joined.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t size) : parents_(size) {
        std::iota(parents_.begin(), parents_.end(), std::size_t{0});
    }

    /// The lowest member of its set.
    std::size_t first_of(std::size_t member) {
        while (parents_[member] != member) {
            member = parents_[member] = parents_[parents_[member]];
        }
        return member;
    }

    void join(std::size_t one, std::size_t other) {
        one = first_of(one);
        other = first_of(other);
        parents_[std::max(one, other)] = std::min(one, other);
    }

    struct Numbering {
        std::size_t sets = 0;
        /// For each member. Sets count from 0, in the order of their lowest members.
        std::vector<std::size_t> set_of;
    };

    [[nodiscard]] Numbering numbered() const {
        Numbering numbering{0, parents_};
        for (std::size_t member = 0; member < parents_.size(); ++member) {
            // A parent is never higher than its child, so it has its number already.
            numbering.set_of[member] =
                parents_[member] == member ? numbering.sets++ : numbering.set_of[parents_[member]];
        }
        return numbering;
    }

private:
    std::vector<std::size_t> parents_;
};

} // namespace tessera

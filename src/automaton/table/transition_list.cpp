#include "automaton/table/transition_list.hpp"

#include <algorithm>
#include <utility>

namespace tessera {
namespace {

using Transition = TransitionList::Transition;

/// Pairs the inputs of a transition with the neighbours, one to one, by augmenting paths.
class Pairing {
public:
    Pairing(const TransitionList& list, const Transition& transition, const NineCells& block)
        : list_{list}, transition_{transition}, block_{block} {}

    bool complete() {
        for (std::size_t input = 1; input < list_.cells.size(); ++input) {
            std::bitset<9> tried;
            if (!place(input, tried)) {
                return false;
            }
        }
        return true;
    }

private:
    bool place(std::size_t input, std::bitset<9>& tried) {
        const StateSet& allowed = list_.sets[transition_.inputs[input]];
        for (std::size_t cell = 1; cell < list_.cells.size(); ++cell) {
            if (!tried[cell] && allowed[block_[list_.cells[cell]]] &&
                (holder_[cell] == 0 || place(holder_[cell], tried.set(cell)))) {
                holder_[cell] = input;
                return true;
            }
        }
        return false;
    }

    const TransitionList& list_;
    const Transition& transition_;
    const NineCells& block_;
    /// The input that each neighbour serves, or 0.
    std::array<std::size_t, 9> holder_{};
};

/// Asks the cells in turn, keeping what is left to match of each transition. Where the same is left
/// after two series of answers, they lead to one node. Under `permute` the inputs that are left
/// are kept sorted, so the orders in which they could have been matched are never spelt out.
class TreeMaker {
public:
    explicit TreeMaker(const TransitionList& list)
        : list_{list}, builder_{list.states, list.cells} {
        for (const StateSet& set : list.sets) {
            allows_all_.push_back(set.count() == static_cast<std::size_t>(list.states));
        }
    }

    std::optional<DecisionTree> run() {
        std::u32string by_centre;
        for (std::size_t centre = 0; centre < static_cast<std::size_t>(list_.states); ++centre) {
            Candidates open;
            ++round_;
            for (const Transition& transition : list_.transitions) {
                if (list_.sets[transition.inputs[0]][centre] &&
                    !add(open, remainder_of(transition, centre))) {
                    break;
                }
            }
            work_ += list_.transitions.size() / 4;
            by_centre += node_for(std::move(open));
        }
        const DecisionTree::Node root = builder_.node(by_centre);
        return gave_up() ? std::nullopt : std::optional{builder_.finish(root)};
    }

private:
    /// A transition's outcome, followed by the inputs that are still to be matched.
    using Remainder = std::u16string;
    /// Positions in `remainders_`, in the order of their transitions.
    using Candidates = std::u32string;

    struct Known {
        Remainder remainder;
        bool always_matches = false;
        /// The last round in which it was a candidate.
        std::size_t round = 0;
        /// What is left after each input that the next cell can match, once that has been asked.
        std::vector<std::pair<TransitionList::SetId, char32_t>> steps;
    };

    [[nodiscard]] bool gave_up() const {
        constexpr std::size_t most_work = 100'000'000;
        return work_ > most_work || builder_.too_large();
    }

    char32_t number_of(const Remainder& remainder) {
        const auto [found, is_new] = numbers_.try_emplace(remainder, remainders_.size());
        work_ += is_new ? 100 : 10;
        if (is_new) {
            remainders_.push_back(
                {remainder, std::all_of(remainder.begin() + 1, remainder.end(),
                                        [&](char16_t set) { return allows_all_[set]; })});
        }
        return found->second;
    }

    char32_t remainder_of(const Transition& transition, std::size_t centre) {
        Remainder remainder{transition.inputs.begin(),
                            transition.inputs.begin() + std::ssize(list_.cells)};
        remainder.front() =
            static_cast<char16_t>(transition.output != centre ? transition.output + 1 : 0);
        if (list_.permutes) {
            std::sort(remainder.begin() + 1, remainder.end());
        }
        return number_of(remainder);
    }

    /// False if no later candidate can matter.
    bool add(Candidates& candidates, char32_t number) {
        if (std::exchange(remainders_[number].round, round_) != round_) {
            candidates += number;
        }
        return !remainders_[number].always_matches && !gave_up();
    }

    void find_steps(char32_t number) {
        const Remainder whole = remainders_[number].remainder;
        for (std::size_t input = 1; input < (list_.permutes ? whole.size() : 2); ++input) {
            if (input == 1 || whole[input] != whole[input - 1]) {
                const char32_t rest = number_of(Remainder{whole}.erase(input, 1));
                remainders_[number].steps.emplace_back(whole[input], rest);
            }
        }
    }

    Candidates after(const Candidates& open, std::size_t state) {
        Candidates next;
        ++round_;
        for (const char32_t number : open) {
            for (const auto& [set, rest] : remainders_[number].steps) {
                ++work_;
                if (list_.sets[set][state] && !add(next, rest)) {
                    return next;
                }
            }
        }
        return next;
    }

    /// A node; or the outcome, once no input is left.
    char32_t node_for(Candidates open) {
        // A last transition that changes nothing does as no match does.
        while (!open.empty() && remainders_[open.back()].remainder.front() == 0) {
            open.pop_back();
        }
        if (open.empty() || gave_up()) {
            return 0;
        }
        if (const Remainder& first = remainders_[open.front()].remainder; first.size() == 1) {
            return first.front();
        }
        if (list_.permutes) {
            sort_alike(open);
        }
        work_ += 10 + open.size();
        if (const auto found = nodes_.find(open); found != nodes_.end()) {
            return found->second;
        }
        work_ += 100 + 4 * open.size();
        for (const char32_t number : open) {
            if (remainders_[number].steps.empty()) {
                find_steps(number);
            }
        }
        std::u32string entries;
        for (std::size_t state = 0; state < static_cast<std::size_t>(list_.states); ++state) {
            entries += node_for(after(open, state));
        }
        return nodes_[open] = builder_.node(entries);
    }

    /// The order of adjacent candidates with one outcome means nothing.
    void sort_alike(Candidates& open) const {
        for (auto first = open.begin(); first != open.end();) {
            const auto last = std::find_if(first, open.end(), [&](char32_t number) {
                return remainders_[number].remainder[0] != remainders_[*first].remainder[0];
            });
            std::sort(std::exchange(first, last), last);
        }
    }

    const TransitionList& list_;
    TreeBuilder builder_;
    std::vector<bool> allows_all_;
    std::vector<Known> remainders_;
    std::unordered_map<Remainder, char32_t> numbers_;
    std::unordered_map<Candidates, char32_t> nodes_;
    std::size_t round_ = 0;
    /// Roughly in tens of nanoseconds, and never less than the words that are kept.
    std::size_t work_ = 0;
};

} // namespace

const Transition* TransitionList::first_match(const NineCells& block) const {
    const std::size_t fixed = permutes ? 1 : cells.size();
    for (const Transition& transition : transitions) {
        std::size_t input = 0;
        while (input < fixed && sets[transition.inputs[input]][block[cells[input]]]) {
            ++input;
        }
        if (input == fixed && (!permutes || Pairing{*this, transition, block}.complete())) {
            return &transition;
        }
    }
    return nullptr;
}

std::optional<DecisionTree> tree_of(const TransitionList& list) {
    return TreeMaker{list}.run();
}

} // namespace tessera

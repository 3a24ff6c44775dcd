#include "engines/circuit/synthesis.hpp"

#include "support/random.hpp"

#include <optional>
#include <stdexcept>
#include <unordered_map>

namespace tessera {
namespace {

/// One try at a function. It uses a wire that exists, or one gate on two of them, where it can.
/// Otherwise it splits the situations by a random input, solves one half, and mends the other.
class Attempt {
public:
    Attempt(CircuitBuilder& builder, const std::vector<std::vector<Signal>>& tiers, Random& random)
        : builder_{builder}, tiers_{tiers}, random_{random} {
        for (const std::vector<Signal>& tier : tiers) {
            known_.insert(known_.end(), tier.begin(), tier.end());
        }
    }

    Signal make(const Situations& wanted, const Situations& care) {
        if (const std::optional<Signal> found = at_hand(wanted & care, care)) {
            return *found;
        }
        const Signal selector = splitting(care);
        const bool high = random_.one_in(2);
        const Situations half = high ? selector.set : ~selector.set;
        const Operation only_in_half = high ? Operation::both : Operation::but_not;

        const Signal base = make(wanted, care & ~half);
        const Situations wrong = (base.set ^ wanted) & care;
        // Errors of one kind can be mended by OR or AND, which leaves the patch more freedom.
        Operation mend = Operation::differ;
        Situations patch_care = care & half;
        if ((wrong & base.set).none()) {
            mend = Operation::either;
            patch_care &= ~base.set;
        } else if ((wrong & ~base.set).none()) {
            mend = Operation::but_not;
            patch_care &= base.set;
        }
        return gate(mend, base, gate(only_in_half, make(wrong, patch_care), selector));
    }

    [[nodiscard]] std::size_t effort() const { return known_.size() * known_.size(); }

private:
    Signal gate(Operation operation, const Signal& a, const Signal& b) {
        return known_.emplace_back(Signal{builder_.logic(operation, a.wire, b.wire),
                                          apply_logic(operation, a.set, b.set)});
    }

    Signal splitting(const Situations& care) {
        for (const std::vector<Signal>& tier : tiers_) {
            std::vector<const Signal*> useful;
            for (const Signal& input : tier) {
                if ((care & input.set).any() && (care & ~input.set).any()) {
                    useful.push_back(&input);
                }
            }
            if (!useful.empty()) {
                return *random_.pick(useful);
            }
        }
        throw std::logic_error{"the inputs do not determine the function"};
    }

    std::optional<Signal> at_hand(const Situations& ones, const Situations& care) {
        if (ones.none() || ones == care) {
            return ones.none() ? Signal{CircuitBuilder::zero, {}}
                               : Signal{CircuitBuilder::one, ~Situations{}};
        }
        std::unordered_map<Situations, std::size_t> by_table;
        for (std::size_t index = 0; index < known_.size(); ++index) {
            by_table.try_emplace(known_[index].set & care, index);
        }
        if (const auto same = by_table.find(ones); same != by_table.end()) {
            return known_[same->second];
        }
        for (const Signal& a : known_) {
            if (const auto b = by_table.find((a.set & care) ^ ones); b != by_table.end()) {
                return gate(Operation::differ, a, known_[b->second]);
            }
        }
        return by_masking(ones, care);
    }

    std::optional<Signal> by_masking(const Situations& ones, const Situations& care) {
        for (const Signal& a : known_) {
            const bool covers = (ones & ~a.set).none();
            if (!covers && (a.set & care & ~ones).any()) {
                continue;
            }
            for (const Signal& b : known_) {
                for (const Operation operation : {Operation::both, Operation::but_not}) {
                    const Operation tried = covers ? operation : Operation::either;
                    if ((apply_logic(tried, a.set, b.set) & care) == ones) {
                        return gate(tried, a, b);
                    }
                }
            }
        }
        return std::nullopt;
    }

    CircuitBuilder& builder_;
    const std::vector<std::vector<Signal>>& tiers_;
    Random& random_;
    std::vector<Signal> known_;
};

} // namespace

Wire synthesise(CircuitBuilder& builder, const Specification& function,
                const std::vector<std::vector<Signal>>& tiers) {
    // A few milliseconds: hundreds of attempts at a Life-like rule, one or two at a random MAP.
    constexpr std::size_t budget = 100'000;
    Random random{0};
    std::optional<Wire> best;
    for (std::size_t spent = 0; spent < budget;) {
        Attempt attempt{builder, tiers, random};
        const Wire wire = attempt.make(function.set, function.possible).wire;
        if (!best || builder.cost(wire) < builder.cost(*best)) {
            best = wire;
        }
        spent += 200 + attempt.effort();
    }
    return *best;
}

} // namespace tessera

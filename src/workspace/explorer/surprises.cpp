#include "workspace/explorer/surprises.hpp"

#include "analysis/profile/outcome.hpp"
#include "automaton/family.hpp"
#include "rules/isotropic.hpp"
#include "rules/rule_editing.hpp"

#include <algorithm>
#include <bit>

namespace tessera {
namespace {

/// A few counts away, or a few more letters. No birth from under two neighbours is added, since
/// that always explodes.
Rule changed_at_random(Rule rule, const std::optional<UsedTransitions>& kept, Random& random) {
    const bool by_letter = kept || !random.one_in(3);
    for (int changes = by_letter ? random.between(4, 16) : random.between(1, 6); changes > 0;
         --changes) {
        BlockRule near = *family_as<BlockRule>(rule);
        const NeighbourShape& shape = random.pick(shapes_of(near.neighbourhood));
        const bool alive = (shape.count < 2 && !shape.lives_in(near, false)) || random.one_in(2);
        const bool lives = !shape.lives_in(near, alive);
        by_letter ? shape.set_in(near, alive, lives)
                  : void(near = with_count(near, alive, shape.count, lives));
        if (const Rule changed{near, rule.states}; !kept || kept->kept_by(changed)) {
            rule = changed;
        }
    }
    return rule;
}

/// Whether they differ in few of the blocks that a lively world is made of.
bool look_alike(const Rule& one, const Rule& other) {
    const auto different = family_as<BlockRule>(one)->lives ^ family_as<BlockRule>(other)->lives;
    int common_ones = 0;
    for (Block block = 0; block < block_count; ++block) {
        common_ones += different[block] && std::popcount(block & ~centre_bit) <= 5 ? 1 : 0;
    }
    return common_ones < 32;
}

} // namespace

std::vector<Rule> find_lively_rules(Pattern soup, std::size_t wanted,
                                    const std::optional<UsedTransitions>& kept, Random random,
                                    const ProgressListener& listener) {
    constexpr std::size_t trials_each = 60;
    const std::size_t most_trials = trials_each * wanted;
    const Rule first = soup.rule;
    // Lively rules are rare, but far less so near those that neither die nor explode.
    std::vector<Rule> parents{first};
    std::vector<Rule> found;
    std::ptrdiff_t with_ships = 0;
    // Boiling masses are common, and much alike.
    int packed_left = 2;
    for (std::size_t trial = 0; trial < most_trials && found.size() < wanted; ++trial) {
        if (!listener(static_cast<double>(std::max(trial, trials_each * found.size())) /
                      static_cast<double>(most_trials))) {
            break;
        }
        soup.rule = changed_at_random(random.pick(parents), kept, random);
        const auto is_alike = [&](const Rule& other) { return look_alike(soup.rule, other); };
        if (is_alike(first) || std::ranges::any_of(found, is_alike)) {
            continue;
        }
        const Outcome outcome = outcome_of(soup);
        const bool lively = outcome.kind == Outcome::Kind::lively;
        const bool settles = outcome.kind == Outcome::Kind::settles;
        if (lively && (!outcome.packed || packed_left-- > 0)) {
            found.insert(outcome.ships ? found.begin() + with_ships++ : found.end(), soup.rule);
        }
        // From a rule that is itself hopeless, the search has to wander.
        const bool wanders = found.empty() && trial > trials_each;
        if ((lively && !outcome.packed) || (settles && outcome.ships) ||
            (wanders && (settles || random.one_in(8)))) {
            parents.push_back(soup.rule);
        }
    }
    return found;
}

} // namespace tessera

#include "workspace/explorer/surprises.hpp"

#include "analysis/profile/outcome.hpp"
#include "automaton/family.hpp"
#include "rules/lively_rule.hpp"
#include "workspace/explorer/nearby_rules.hpp"

#include <algorithm>

namespace tessera {
namespace {

/// A few changes away. They are to letters if the rule has some, or if counts leave little choice.
Rule changed_at_random(Rule rule, const std::optional<UsedTransitions>& kept, Random& random) {
    const bool by_shape = kept || !family_as<BlockRule>(rule)->totals();
    for (int changes = random.between(2, by_shape ? 10 : 5); changes > 0; --changes) {
        std::vector<RulePage> pages = by_shape ? nearby_by_shape(rule) : std::vector<RulePage>{};
        pages.push_back(nearby_by_count(rule));
        const Rule& changed = random.pick(random.pick(pages).offers).rule;
        if (!changed.births_from_nothing() && (!kept || kept->kept_by(changed))) {
            rule = changed;
        }
    }
    return rule;
}

} // namespace

std::vector<Rule> find_lively_rules(Pattern soup, std::size_t wanted,
                                    const std::optional<UsedTransitions>& kept, Random random,
                                    const ProgressListener& listener) {
    const std::size_t most_trials = 40 * wanted;
    std::vector<Rule> tried{soup.rule};
    std::vector<Rule> found;
    std::ptrdiff_t with_ships = 0;
    for (std::size_t trial = 0; trial < most_trials && found.size() < wanted; ++trial) {
        if (!listener(static_cast<double>(std::max(trial, 40 * found.size())) /
                      static_cast<double>(most_trials))) {
            break;
        }
        // Lively rules are rare, but far less so near one another.
        const Rule& from = found.empty() || random.one_in(2) ? tried.front() : random.pick(found);
        soup.rule = !kept && random.one_in(3) ? lively_rule_like(tried.front(), random)
                                              : changed_at_random(from, kept, random);
        if (std::ranges::count(tried, soup.rule) > 0) {
            continue;
        }
        tried.push_back(soup.rule);
        if (const Outcome outcome = outcome_of(soup); outcome.kind == Outcome::Kind::lively) {
            found.insert(outcome.ships ? found.begin() + with_ships++ : found.end(), soup.rule);
        }
    }
    return found;
}

} // namespace tessera

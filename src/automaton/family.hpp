#pragma once

// A Rule's fields are released, so they cannot be one variant. This is that variant, and the only
// way for other code to tell the families apart.

#include "automaton/table/rule_table.hpp"

#include <functional>

namespace tessera {

/// History, Super or Investigator.
struct MarkedRule {
    const BlockRule& plain;
    Marking marking;
};

/// How a rule's cells step. A table of two states is a BlockRule like any other.
using Family =
    std::variant<std::reference_wrapper<const BlockRule>, std::reference_wrapper<const RangeRule>,
                 MarkedRule, std::reference_wrapper<const MargolusRule>,
                 std::reference_wrapper<const RuleTable>>;

/// It points into `rule`.
[[nodiscard]] Family family_of(const Rule& rule);

/// Calls the handler that takes the rule's family. It does not compile if a family has none.
template <class... Handlers>
decltype(auto) visit_family(const Rule& rule, Handlers... handlers) {
    struct All : Handlers... {
        using Handlers::operator()...;
    } all{handlers...};
    return std::visit(
        [&]<class Held>(const Held& held) -> decltype(auto) {
            return all(static_cast<const std::unwrap_reference_t<Held>&>(held));
        },
        family_of(rule));
}

/// For what only one family can do. Null if the rule is of another.
template <class Wanted>
[[nodiscard]] const Wanted* family_as(const Rule& rule) {
    const Family family = family_of(rule);
    const auto* found = std::get_if<std::reference_wrapper<const Wanted>>(&family);
    return found != nullptr ? &found->get() : nullptr;
}

} // namespace tessera

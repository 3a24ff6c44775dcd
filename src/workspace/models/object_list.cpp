#include "workspace/models/object_list.hpp"

#include "support/scanner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

namespace tessera {
namespace {

bool passes_filter(const ObjectFacts& facts, std::string_view filter) {
    const bool grows = facts.kind == PatternKind::unknown;
    const std::string words =
        to_lower(fmt::format("{} {} {}", facts.name,
                             grows ? "gun puffer rake" : name_of(facts.kind), facts.cycle.speed()));
    for (Scanner scanner{filter}; scanner.skip_spaces(), !scanner.done();) {
        const std::string_view word = scanner.take_while(std::not_fn(is_space));
        // Short words turn up by chance inside apgcodes.
        if (words.find(word) == std::string::npos && !facts.apgcode.starts_with(word) &&
            word != fmt::format("p{}", facts.cycle.period)) {
            return false;
        }
    }
    return true;
}

double rank_of(const ObjectList::Row& row, ObjectList::Order order) {
    using Order = ObjectList::Order;
    const Cycle& cycle = row.facts->cycle;
    const auto period = static_cast<double>(cycle.period);
    switch (order) {
    case Order::commonest:
        return static_cast<double>(row.count);
    case Order::rarest:
        return static_cast<double>(-row.count);
    case Order::period:
        return period;
    case Order::speed:
        return static_cast<double>(
                   std::max(std::abs(cycle.displacement.x), std::abs(cycle.displacement.y))) /
               period;
    case Order::size:
        break;
    }
    // A code without cells is too large for them, or grows.
    return row.facts->cells.empty() ? 1e18 : static_cast<double>(row.facts->cells.population());
}

} // namespace

void ObjectList::set(const Rule& rule, const std::map<std::string, std::int64_t>& counts) {
    if (std::exchange(rule_, rule) != rule) {
        facts_.clear();
    }
    all_.clear();
    for (const auto& [apgcode, count] : counts) {
        all_.push_back({&facts_.try_emplace(apgcode, apgcode, rule).first->second, count});
    }
    shown_for_.reset();
}

std::span<const ObjectList::Row> ObjectList::rows() {
    if (shown_for_ == std::pair{order, filter}) {
        return shown_;
    }
    shown_for_ = {order, filter};
    std::multimap<double, Row, std::greater<>> ranked;
    for (const std::string wanted = to_lower(filter); const Row& row : all_) {
        if (passes_filter(*row.facts, wanted)) {
            ranked.emplace(rank_of(row, order), row);
        }
    }
    shown_.clear();
    for (const auto& [rank, row] : ranked) {
        shown_.push_back(row);
    }
    return shown_;
}

} // namespace tessera

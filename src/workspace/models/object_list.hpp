#pragma once

#include "analysis/profile/object_facts.hpp"

#include <map>
#include <span>

namespace tessera {

/// The rows of a census or a search, sorted and filtered.
class ObjectList {
public:
    enum class Order { commonest, rarest, period, speed, size };
    struct Row {
        const ObjectFacts* facts = nullptr;
        std::int64_t count = 0;
    };

    explicit ObjectList(Order first_order) : order{first_order} {}

    /// The last three have the highest first.
    Order order;
    /// Words that a row must all have in its name, kind, speed or apgcode. `p3` is a period.
    std::string filter;

    /// The counts are by apgcode.
    void set(const Rule& rule, const std::map<std::string, std::int64_t>& counts);
    /// With those that the filter hides.
    [[nodiscard]] std::size_t size() const { return all_.size(); }
    [[nodiscard]] std::span<const Row> rows();

private:
    Rule rule_;
    /// By apgcode. A search sets much the same counts twice a second.
    std::map<std::string, ObjectFacts> facts_;
    std::vector<Row> all_;
    std::vector<Row> shown_;
    std::optional<std::pair<Order, std::string>> shown_for_;
};

} // namespace tessera

#include "analysis/census/survey.hpp"

#include "analysis/census/disjoint_sets.hpp"

#include <cmath>
#include <numeric>

namespace tessera {
namespace {

bool same_velocity(const Form& one, const Form& other) {
    return one.displacement * other.period == other.displacement * one.period;
}

/// The first time at which the two boxes are in range of each other, if they ever are.
std::optional<double> encounter(const PlacedForm& one, const PlacedForm& other, Coordinate range) {
    // A little more than the range, so that rounding cannot hide an encounter.
    const double near = static_cast<double>(range) + 1.0 / 1024;
    double from = 0;
    double until = std::numeric_limits<double>::infinity();
    const auto along = [&](Coordinate Point::* axis, Form::Span Form::* span) {
        const Form& a = *one.form;
        const Form& b = *other.form;
        const auto apart = static_cast<double>(other.position.*axis - one.position.*axis);
        // They are in range while the first has gained from `least` to `most` on the second.
        const double least = apart + (b.*span).low - (a.*span).high - near;
        const double most = apart + (b.*span).high - (a.*span).low + near;
        const Coordinate gain = a.displacement.*axis * b.period - b.displacement.*axis * a.period;
        if (gain == 0) {
            return least <= 0 && most >= 0;
        }
        const double pace = static_cast<double>(a.period * b.period) / static_cast<double>(gain);
        from = std::max(from, std::min(least * pace, most * pace));
        until = std::min(until, std::max(least * pace, most * pace));
        return from <= until;
    };
    const bool meet = along(&Point::x, &Form::columns) && along(&Point::y, &Form::rows);
    return meet ? std::optional{from} : std::nullopt;
}

/// Whether two groups keep their distance, and that is so small that they must be run together.
bool travel_together(const PlacedForm& one, const PlacedForm& other, Coordinate range) {
    // Clusters are out of each other's range now, and still lifes stay so.
    const auto is_still = [](const Form& form) { return form.period == 1 && !form.moves(); };
    if ((is_still(*one.form) && is_still(*other.form)) || !same_velocity(*one.form, *other.form) ||
        !encounter(one, other, range)) {
        return false;
    }
    if (one.form->moves()) {
        return true;
    }
    const CellList& near = other.form->envelope;
    return std::ranges::any_of(one.form->envelope, [&](const ListedCell& cell) {
        const Point centre = cell.at + one.position - other.position;
        for (Coordinate y = centre.y - range; y <= centre.y + range; ++y) {
            const auto first =
                std::ranges::lower_bound(near, Point{centre.x - range, y}, {}, &ListedCell::at);
            if (first != near.end() && first->at <= Point{centre.x + range, y}) {
                return true;
            }
        }
        return false;
    });
}

/// The groups that travel together, which are taken out of `groups`.
std::vector<std::vector<PlacedForm>> take_companions(std::vector<PlacedForm>& groups,
                                                     Coordinate range) {
    const auto edge = [](const PlacedForm& group, double Form::Span::* end) {
        return group.position.y + std::llround(group.form->rows.*end);
    };
    std::vector<std::pair<Coordinate, std::size_t>> by_top;
    by_top.reserve(groups.size());
    for (const PlacedForm& group : groups) {
        by_top.emplace_back(edge(group, &Form::Span::low), by_top.size());
    }
    std::ranges::sort(by_top);

    DisjointSets sets{groups.size()};
    bool any = false;
    for (auto upper = by_top.begin(); upper != by_top.end(); ++upper) {
        const Coordinate last = edge(groups[upper->second], &Form::Span::high) + range;
        for (auto lower = upper + 1; lower != by_top.end() && lower->first <= last + 1; ++lower) {
            if (travel_together(groups[upper->second], groups[lower->second], range)) {
                sets.join(upper->second, lower->second);
                any = true;
            }
        }
    }
    if (!any) {
        return {};
    }
    const auto [count, set_of] = sets.numbered();
    std::vector<std::vector<PlacedForm>> companies(count);
    for (std::size_t at = 0; at < groups.size(); ++at) {
        companies[set_of[at]].push_back(std::move(groups[at]));
    }
    groups.clear();
    for (const std::vector<PlacedForm>& company : companies) {
        if (company.size() == 1) {
            groups.push_back(company.front());
        }
    }
    std::erase_if(companies, [](const auto& company) { return company.size() == 1; });
    return companies;
}

} // namespace

std::optional<Generation> Survey::next_encounter(Generation from) const {
    constexpr double never = 1e18;
    double first = never;
    for (const PlacedForm& ship : groups) {
        if (!ship.form->moves()) {
            continue;
        }
        for (const PlacedForm& other : groups) {
            if (!same_velocity(*ship.form, *other.form)) {
                const double at = encounter(ship, other, range).value_or(never);
                first = at >= static_cast<double>(from) ? std::min(first, at) : first;
            }
        }
    }
    return first < never ? std::optional{static_cast<Generation>(first)} : std::nullopt;
}

std::vector<PlacedForm> Survey::objects() const {
    std::vector<PlacedForm> all;
    all.reserve(2 * groups.size());
    for (const PlacedForm& group : groups) {
        if (group.form->parts.empty()) {
            all.push_back(group);
        }
        for (const auto& [part, offset] : group.form->parts) {
            all.push_back({part, group.position + offset});
        }
    }
    return all;
}

Survey survey(std::vector<CellList> clusters, Generation max_period, OnUnknown on_unknown,
              FormCache& forms) {
    Survey found{.range = interaction_range(forms.rule())};
    found.groups.reserve(clusters.size());
    const auto given_up = [&] {
        return on_unknown == OnUnknown::give_up && !found.unknown.empty();
    };
    const auto add = [&](CellList& cells, Generation longest) {
        if (PlacedForm group = forms.recognise(cells, longest); group.form) {
            found.groups.push_back(std::move(group));
        } else {
            std::ranges::copy(translated(std::move(cells), group.position),
                              std::back_inserter(found.unknown));
        }
    };
    for (auto cluster = clusters.begin(); cluster != clusters.end() && !given_up(); ++cluster) {
        add(*cluster, max_period);
    }
    for (bool joined = true; joined && !given_up();) {
        joined = false;
        for (const std::vector<PlacedForm>& company : take_companions(found.groups, found.range)) {
            constexpr Generation longest_common_period = 1 << 14;
            CellList cells;
            Generation period = 1;
            for (const PlacedForm& member : company) {
                std::ranges::copy(member.cells(), std::back_inserter(cells));
                period = std::min(std::lcm(period, member.form->period), longest_common_period);
            }
            std::ranges::sort(cells);
            add(cells, std::max(period, max_period));
            joined = true;
        }
    }
    std::ranges::sort(found.unknown);
    return found;
}

Survey quick_survey(const CellList& cells, OnUnknown on_unknown, FormCache& forms) {
    return survey(clusters_of(cells, cells, interaction_range(forms.rule())), quick_period,
                  on_unknown, forms);
}

} // namespace tessera

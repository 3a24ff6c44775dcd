#include "analysis/census/growth_survey.hpp"

#include "analysis/census/growth_code.hpp"
#include "analysis/census/machine.hpp"

namespace tessera {

bool GrowthSurvey::is_due(Generation now, std::int64_t population) {
    sums_.push_back(sums_.back() + population);
    if (now < due_at_) {
        return false;
    }
    due_at_ = now + now / 2;
    // Each of the last five tenths of its life must have about as much more than the one before.
    const std::size_t tenth = sums_.size() / 10;
    const auto total = [&](std::size_t back) {
        const std::size_t end = sums_.size() - 1 - back * tenth;
        return sums_[end] - sums_[end - tenth];
    };
    const auto [least, most] = std::minmax(
        {total(0) - total(1), total(1) - total(2), total(2) - total(3), total(3) - total(4)});
    // A long period makes the gains uneven, but few patterns live this long without growing.
    constexpr Generation old = 20'000;
    return least > 0 && (now > old || 4 * most <= 5 * least);
}

bool GrowthSurvey::must_stop() {
    return work_ + plane_.work() > limits_.work || limits_.outgrown_by(plane_) ||
           (interrupt_ && interrupt_());
}

void GrowthSurvey::load(const CellList& cells) {
    work_ += plane_.work();
    plane_.load(cells);
}

std::optional<Ash> GrowthSurvey::ash_of(const CellList& cells, Generation age) {
    plane_.load(cells);
    std::optional<Ash> ash = survey_plane(age);
    work_ += plane_.work();
    return ash;
}

std::optional<Ash> GrowthSurvey::survey_plane(Generation age) {
    // Cells are one cluster if their paths meet in the time before or after: a puffer's smoke has
    // come from it, and its gliders may yet hit what it has left.
    const Generation soon = std::min<Generation>(age / 10, 4096) / quick_period * quick_period;
    const Interrupt stop = [this] { return must_stop(); };
    const std::optional<CellList> past = plane_.sweep(soon, stop);
    const CellList present = plane_.cells();
    const std::optional<CellList> future = plane_.sweep(soon, stop);
    if (!past || !future) {
        return std::nullopt;
    }
    const CellList paths = united(*past, *future);
    work_ += SettleLimits::work_per_cell * std::ssize(paths);

    // Catagolue watches for this long, which shows periods up to 4100.
    const Generation watch = std::min<Generation>(age / 2, 12'300);
    Survey found{.range = interaction_range(forms_.rule())};
    // The ships that are counted as part of what made them.
    std::vector<PlacedForm> streams;
    bool grows = false;
    for (const CellList& cluster : clusters_of(present, paths, found.range)) {
        Survey pieces = take_apart(cluster, forms_);
        if (pieces.unknown.empty()) {
            std::ranges::move(pieces.groups, std::back_inserter(found.groups));
            continue;
        }
        PlacedForm whole = growing_form(cluster, bounds_of(pieces.unknown), watch);
        if (whole.form) {
            grows = true;
            std::ranges::copy_if(
                pieces.groups, std::back_inserter(streams), [&](const PlacedForm& piece) {
                    return piece.form->moves() && piece.reach().intersected(whole.reach()).empty();
                });
        } else if (CellList shape = cluster; !must_stop()) {
            whole = forms_.recognise(shape, soon);
        }
        if (!whole.form) {
            return std::nullopt;
        }
        found.groups.push_back(std::move(whole));
    }
    Ash ash{SettleResult::settled, age + soon, found.objects()};
    std::ranges::move(streams, std::back_inserter(found.groups));
    // After long steady growth, near encounters are ships that graze the trail in every period.
    constexpr Generation long_steady = 10'000;
    return grows && !found.next_encounter(age > long_steady ? watch : soon)
               ? std::optional{std::move(ash)}
               : std::nullopt;
}

PlacedForm GrowthSurvey::growing_form(CellList cells, const Rect& machine, Generation watch) {
    const Generation interval = plane_.alternates() ? 2 : 1;
    std::vector<std::int64_t> populations;
    for (load(cells); plane_.generation() < watch; plane_.step(interval)) {
        populations.push_back(plane_.population());
        if (must_stop()) {
            return {};
        }
    }
    const std::optional<LinearGrowth> growth = find_linear_growth(populations, interval);
    if (!growth) {
        return {};
    }
    load(cells);
    const Machine found = find_machine(plane_, growth->period, forms_, [this] {
                              return must_stop();
                          }).value_or(Machine{.period = growth->period});
    const Point corner = move_to_origin(cells);
    const Rect box = machine.translated(-corner);
    const auto span = [](Coordinate first, Coordinate end) {
        return Form::Span{static_cast<double>(first), static_cast<double>(end - 1)};
    };
    return {std::make_shared<const Form>(Form{.cells = std::move(cells),
                                              .period = found.period,
                                              .displacement = found.displacement,
                                              .reach = box,
                                              .columns = span(box.x, box.right()),
                                              .rows = span(box.y, box.bottom()),
                                              .apgcode = growth->apgcode,
                                              .growth = found.growth}),
            corner};
}

} // namespace tessera

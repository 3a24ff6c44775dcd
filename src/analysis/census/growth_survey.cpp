#include "analysis/census/growth_survey.hpp"

#include "analysis/census/growth_code.hpp"

namespace tessera {
namespace {

/// By what a period has added to the objects around something that travels.
Growth puffer_or_rake(const Survey& before, const Survey& after) {
    const auto gained = [&](bool ships) {
        const auto moves = [](const PlacedForm& object) { return object.form->moves(); };
        return std::ranges::count(after.objects(), ships, moves) >
               std::ranges::count(before.objects(), ships, moves);
    };
    return gained(true) && !gained(false) ? Growth::rake : Growth::puffer;
}

} // namespace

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
    return work_ > limits_.work || limits_.outgrown_by(plane_) || (interrupt_ && interrupt_());
}

bool GrowthSurvey::step(Generation count) {
    for (; count > 0 && !must_stop(); count -= quick_period) {
        work_ -= plane_.work();
        plane_.step(std::min(count, quick_period));
        work_ += plane_.work();
    }
    return count <= 0;
}

Survey GrowthSurvey::pieces_of(const CellList& cells) {
    work_ += 2 * SettleLimits::work_per_cell * std::ssize(cells);
    // Loose clusters keep an object whole in the phases in which it is in pieces.
    const Coordinate loose = 3 * interaction_range(forms_.rule());
    Survey found =
        survey(clusters_of(cells, cells, loose), 5 * quick_period, OnUnknown::carry_on, forms_);
    Survey rest = quick_survey(found.unknown, OnUnknown::carry_on, forms_);
    std::ranges::move(found.groups, std::back_inserter(rest.groups));
    return rest;
}

std::optional<CellList> GrowthSurvey::sweep(Generation count) {
    work_ -= plane_.work();
    std::optional<CellList> swept =
        plane_.sweep(count, [&] { return work_ + plane_.work() > limits_.work || must_stop(); });
    work_ += plane_.work() + (swept ? SettleLimits::work_per_cell * std::ssize(*swept) : 0);
    return swept;
}

std::optional<Ash> GrowthSurvey::ash_of(const CellList& cells, Generation age) {
    // Cells are one cluster if their paths meet in the time before or after: a puffer's smoke has
    // come from it, and its gliders may yet hit what it has left.
    const Generation soon = std::min<Generation>(age / 10, 4096) / quick_period * quick_period;
    plane_.load(cells);
    const std::optional<CellList> past = sweep(soon);
    const CellList present = plane_.cells();
    const std::optional<CellList> future = past ? sweep(soon) : std::nullopt;
    if (!future) {
        return std::nullopt;
    }

    Survey found{.range = interaction_range(forms_.rule())};
    // The ships that are counted as part of what made them.
    std::vector<PlacedForm> streams;
    bool grows = false;
    for (const CellList& cluster : clusters_of(present, united(*past, *future), found.range)) {
        Survey pieces = pieces_of(cluster);
        if (pieces.unknown.empty()) {
            std::ranges::move(pieces.groups, std::back_inserter(found.groups));
            continue;
        }
        PlacedForm whole = growing_form(cluster, pieces, age / 2);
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
    return grows && !found.next_encounter(soon) ? std::optional{std::move(ash)} : std::nullopt;
}

PlacedForm GrowthSurvey::growing_form(CellList cells, const Survey& pieces, Generation watch) {
    const Generation interval = plane_.alternates() ? 2 : 1;
    std::vector<std::int64_t> populations;
    for (plane_.load(cells); plane_.generation() < watch;) {
        populations.push_back(plane_.population());
        if (!step(interval)) {
            return {};
        }
    }
    const std::optional<LinearGrowth> growth = linear_growth(populations, interval);
    if (!growth) {
        return {};
    }
    const Point corner = move_to_origin(cells);
    const Rect box = bounds_of(pieces.unknown).translated(-corner);
    const auto span = [](Coordinate first, Coordinate end) {
        return Form::Span{static_cast<double>(first), static_cast<double>(end - 1)};
    };
    Form form{.cells = std::move(cells),
              .period = growth->period,
              .reach = box,
              .columns = span(box.x, box.right()),
              .rows = span(box.y, box.bottom()),
              .apgcode = growth->apgcode,
              .growth = Growth::other};
    find_machine(form, pieces, corner);
    return {std::make_shared<const Form>(std::move(form)), corner};
}

/// The machine is what does not repeat alone. Its period may be a multiple of the population's: a
/// gun with two barrels gains its cells in two equal rounds. Or it may divide it, if what it leaves
/// behind has periods of its own.
void GrowthSurvey::find_machine(Form& form, const Survey& before, Point corner) {
    constexpr int most_rounds = 12;
    const Generation rhythm = form.period;
    const Generation interval = plane_.alternates() ? 2 : 1;
    plane_.load(translated(form.cells, corner));
    for (Generation period = interval; period <= most_rounds * rhythm; period += interval) {
        if (period % rhythm != 0 && rhythm % period != 0) {
            continue;
        }
        if (!step(period - plane_.generation())) {
            return;
        }
        const Survey after = pieces_of(plane_.cells());
        const Point move = bounds_of(after.unknown).origin() - bounds_of(before.unknown).origin();
        if (translated(before.unknown, move) == after.unknown) {
            form.period = period;
            form.displacement = move;
            form.growth = form.moves() ? puffer_or_rake(before, after) : Growth::gun;
            return;
        }
    }
}

} // namespace tessera

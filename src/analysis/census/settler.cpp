#include "analysis/census/settler.hpp"

#include "analysis/census/growth_survey.hpp"

namespace tessera {
namespace {

/// Decides when a pattern is worth a survey. Each that fails makes it wait longer.
class SurveySchedule {
public:
    /// Long periods are rare under the plainest rules, and common under the others.
    explicit SurveySchedule(const Rule& rule)
        : forced_at_{is_two_state_nearest(rule) ? 1 << 15 : 1 << 9} {}

    void note(Generation now, std::int64_t population) {
        record_at_ = population > record_ ? now : record_at_;
        record_ = std::max(record_, population);
        rhythm_.add(population);
        steady_ = rhythm_.steady_for();
        quick_after_ = rhythm_.constant_for() == 0 ? first_quick : quick_after_;
        deep_after_ = steady_ == 0 ? first_deep : deep_after_;
    }

    /// The longest period to look for, if it is time.
    std::optional<Generation> deep_survey_due(Generation now) {
        // Many periods together may give the population a rhythm too long to notice. A pattern
        // that still grows is spared this survey, which takes much memory.
        constexpr Generation longest_period = 4096;
        if (now >= forced_at_ && now > 2 * record_at_) {
            forced_at_ = 2 * now;
            return std::min(now / 2, longest_period);
        }
        if (now < wait_until_ || steady_ < deep_after_) {
            return std::nullopt;
        }
        deep_after_ = 2 * steady_;
        return std::min(steady_ * Settler::sample_interval, longest_period);
    }

    bool quick_survey_due(Generation now, bool asleep) {
        const int constant = rhythm_.constant_for() + (asleep ? first_quick : 0);
        if (now < wait_until_ || constant < quick_after_) {
            return false;
        }
        quick_after_ = 2 * constant;
        return true;
    }

    /// Nothing is settled before a ship has met or passed what lies in its way.
    void wait_for_encounter(Generation at) {
        wait_until_ = at + Settler::sample_interval;
        quick_after_ = first_quick;
    }

private:
    static constexpr int first_quick = 2;
    static constexpr int first_deep = 6;

    PopulationRhythm rhythm_;
    std::int64_t record_ = 0;
    Generation record_at_ = 0;
    int steady_ = 0;
    int quick_after_ = first_quick;
    int deep_after_ = first_deep;
    Generation wait_until_ = 0;
    Generation forced_at_;
};

} // namespace

void PopulationRhythm::add(std::int64_t population) {
    const auto sample = static_cast<std::uint32_t>(population);
    for (std::size_t lag = 0; lag < longest_period; ++lag) {
        streaks_[lag] = (streaks_[lag] + 1) * static_cast<int>(samples_[lag] == sample);
    }
    std::ranges::copy_backward(samples_.begin(), samples_.end() - 1, samples_.end());
    samples_.front() = sample;
}

int PopulationRhythm::steady_for() const {
    int longest = 0;
    for (int lag = 0; lag < longest_period; ++lag) {
        longest = std::max(longest, streaks_[lag] * static_cast<int>(streaks_[lag] > lag));
    }
    return longest;
}

Settler::Settler(const Rule& rule) : plane_{rule}, trial_{rule}, forms_{rule} {}

double Settler::progress(const SettleLimits& limits) const {
    const auto share = [](std::int64_t used, std::int64_t limit) {
        return std::min(static_cast<double>(used) / static_cast<double>(limit), 1.0);
    };
    return std::max(share(plane_.generation(), limits.generations), share(work(), limits.work));
}

Survey Settler::quick_survey(const CellList& cells, OnUnknown on_unknown) {
    survey_work_ += SettleLimits::work_per_cell * std::ssize(cells);
    return tessera::quick_survey(cells, on_unknown, forms_);
}

std::optional<Survey> Settler::deep_survey(const CellList& cells, Generation max_period,
                                           OnUnknown on_unknown, const SettleLimits& limits,
                                           const Interrupt& interrupt) {
    trial_.load(cells);
    const std::optional<CellList> swept = trial_.sweep(max_period, [&] {
        return limits.outgrown_by(trial_) || work() + trial_.work() > limits.work ||
               (interrupt && interrupt());
    });
    survey_work_ +=
        trial_.work() + SettleLimits::work_per_cell * std::ssize(swept ? *swept : cells);
    if (!swept) {
        return std::nullopt;
    }
    return survey(clusters_of(cells, *swept, interaction_range(forms_.rule())), max_period,
                  on_unknown, forms_);
}

Survey Settler::survey_region(const CellList& cells, const Rect& focus) {
    const auto unknown_in = [&](const Survey& survey) {
        return std::ranges::count_if(
            survey.unknown, [&](const ListedCell& cell) { return focus.contains(cell.at); });
    };
    Survey found = quick_survey(cells, OnUnknown::carry_on);
    if (unknown_in(found) == 0) {
        return found;
    }
    // What the margin cut in two would only make trouble.
    CellList whole;
    std::ranges::copy_if(cells, std::back_inserter(whole), [&](const ListedCell& cell) {
        return focus.expanded(margin / 2).contains(cell.at) ||
               !std::ranges::binary_search(found.unknown, cell);
    });
    constexpr Generation longest_period = 120;
    const std::int64_t room = 2 * std::ssize(cells) + 1000;
    const SettleLimits limits{
        .population = room, .tiles = room, .work = work() + longest_period * room};
    const std::optional<Survey> closer =
        deep_survey(whole, longest_period, OnUnknown::carry_on, limits, {});
    return closer && unknown_in(*closer) < unknown_in(found) ? *closer : found;
}

Ash Settler::settle(const CellList& cells, const SettleLimits& limits, const Interrupt& interrupt) {
    plane_.load(cells);
    survey_work_ = 0;
    SurveySchedule schedule{forms_.rule()};
    GrowthSurvey growth{trial_, forms_, limits, interrupt};
    while (true) {
        plane_.step(sample_interval);
        const Generation now = plane_.generation();
        if (limits.outgrown_by(plane_)) {
            return {SettleResult::too_large, now};
        }
        schedule.note(now, plane_.population());

        std::optional<Survey> found;
        // Surveys that fail get a fraction of the time. A pattern that sleeps earns them by its
        // age.
        if (survey_work_ <= plane_.work() / 4 + 8 * now) {
            if (const std::optional<Generation> max_period = schedule.deep_survey_due(now)) {
                found =
                    deep_survey(plane_.cells(), *max_period, OnUnknown::give_up, limits, interrupt);
            } else if (schedule.quick_survey_due(now, plane_.asleep())) {
                found = quick_survey(plane_.cells(), OnUnknown::give_up);
            }
        }
        if (found && found->unknown.empty()) {
            const std::optional<Generation> encounter = found->next_encounter();
            if (!encounter) {
                return {SettleResult::settled, now, found->objects()};
            }
            schedule.wait_for_encounter(now + *encounter);
        }
        const bool due = growth.is_due(now, plane_.population());
        if (std::optional<Ash> ash = due ? growth.ash_of(plane_.cells(), now) : std::nullopt) {
            return std::move(*ash);
        }

        if (now >= limits.generations || work() > limits.work) {
            return {SettleResult::too_long, now};
        }
        if (interrupt && interrupt()) {
            return {SettleResult::cancelled, now};
        }
    }
}

} // namespace tessera

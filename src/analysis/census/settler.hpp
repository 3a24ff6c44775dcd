#pragma once

#include "analysis/census/ash.hpp"
#include "analysis/census/survey.hpp"
#include "support/progress.hpp"

namespace tessera {

/// Notices when a series of populations has begun to repeat.
class PopulationRhythm {
public:
    void add(std::int64_t population);
    /// For how many samples the population has not changed.
    [[nodiscard]] int constant_for() const { return streaks_.front(); }
    /// For how many samples it has repeated; 0 until a whole period has come twice.
    [[nodiscard]] int steady_for() const;

private:
    static constexpr int longest_period = 64;
    /// The latest first. Populations are only compared, so their lowest bits will do.
    std::array<std::uint32_t, longest_period> samples_{};
    /// For each period less one, how many samples in a row equalled the one a period before.
    std::array<int, longest_period> streaks_{};
};

/// Runs patterns on the infinite plane until nothing is left but objects that repeat, and ships
/// that will never meet anything. The population only says when to look: the objects are proof.
/// Guns and puffers count as objects too, as a GrowthSurvey finds them.
class Settler {
public:
    /// Generations between looks at the population.
    static constexpr Generation sample_interval = quick_period;

    explicit Settler(const Rule& rule);

    /// The cells are those of an even generation. `interrupt` may be empty.
    [[nodiscard]] Ash settle(const CellList& cells, const SettleLimits& limits,
                             const Interrupt& interrupt = {});

    /// How much of its limits the pattern that is being settled has used, from 0 to 1.
    [[nodiscard]] double progress(const SettleLimits& limits) const;

    [[nodiscard]] Survey quick_survey(const CellList& cells, OnUnknown on_unknown);

    /// How far around its `focus` the cells for `survey_region` should reach.
    static constexpr Coordinate margin = 64;
    /// Finds the objects in a part of a world, with periods up to 120.
    [[nodiscard]] Survey survey_region(const CellList& cells, const Rect& focus);

private:
    /// Finds all objects with periods up to `max_period`, by first watching which cells they visit.
    /// Empty if that goes past the limits.
    std::optional<Survey> deep_survey(const CellList& cells, Generation max_period,
                                      OnUnknown on_unknown, const SettleLimits& limits,
                                      const Interrupt& interrupt);
    [[nodiscard]] std::int64_t work() const { return plane_.work() + survey_work_; }

    SparsePlane plane_;
    SparsePlane trial_;
    FormCache forms_;
    std::int64_t survey_work_ = 0;
};

} // namespace tessera

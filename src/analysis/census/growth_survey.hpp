#pragma once

#include "analysis/census/ash.hpp"
#include "analysis/census/survey.hpp"

namespace tessera {

/// Finds the objects of a pattern that grows steadily, with each gun or puffer as one of them.
/// That these go on for ever is what is observed for a while, and not proved.
class GrowthSurvey {
public:
    /// For one pattern. It has as much work to spend as the limits allow for stepping that.
    GrowthSurvey(SparsePlane& scratch, FormCache& forms, const SettleLimits& limits,
                 const Interrupt& interrupt)
        : plane_{scratch}, forms_{forms}, limits_{limits}, interrupt_{interrupt} {}

    /// Takes populations at equal intervals, and says when they are worth a call of `ash_of`.
    [[nodiscard]] bool is_due(Generation now, std::int64_t population);

    /// Empty unless something grows, all else repeats, and nothing is on its way to a collision.
    /// The older the pattern, the longer it is watched.
    [[nodiscard]] std::optional<Ash> ash_of(const CellList& cells, Generation age);

private:
    /// The same for the cells that are on the plane.
    std::optional<Ash> survey_plane(Generation age);
    /// Null unless the cells grow steadily. `machine` is the box of those that do not repeat alone.
    PlacedForm growing_form(CellList cells, const Rect& machine, Generation watch);
    void load(const CellList& cells);
    [[nodiscard]] bool must_stop();

    SparsePlane& plane_;
    FormCache& forms_;
    const SettleLimits& limits_;
    const Interrupt& interrupt_;
    /// Besides what the plane has done since it was loaded.
    std::int64_t work_ = 0;
    /// The sum of the populations before each sample.
    std::vector<std::int64_t> sums_{0};
    Generation due_at_ = 1200;
};

} // namespace tessera

#pragma once

#include "analysis/profile/profile.hpp"
#include "automaton/marking.hpp"
#include "workspace/models/pattern_analysis.hpp"

namespace tessera {

/// Finds out what the selection or the whole pattern is.
class IdentifyModel : public PatternAnalysis<Profile> {
public:
    using PatternAnalysis::PatternAnalysis;

    void start() {
        const Rect selection = workspace_.editor().selection();
        of_selection_ = !selection.empty();
        copy(selection);
        watch(default_identify_generations);
    }
    /// Starts again on the same copy.
    void watch(Generation generations) {
        const ProfileLimits limits{generations, std::max(generations, ProfileLimits{}.behaviour)};
        analyse([limits, where = of_selection_ ? "in the selection " : ""](
                    const Pattern& cells, const ProgressListener& listener) {
            if (cells.cells.empty()) {
                throw InputError{"there are no live cells {}to identify", where};
            }
            return profile_of(*side_engine(cells), limits, listener).value_or(Profile{});
        });
    }
    /// Puts the world under one of the result's rules. It keeps its marks.
    void apply(const Rule& rule) {
        workspace_.set_rule(with_marking(rule, workspace_.status().rule.marking));
    }
    [[nodiscard]] bool of_selection() const { return of_selection_; }

private:
    bool of_selection_ = false;
};

} // namespace tessera

#pragma once

#include "analysis/profile/profile.hpp"
#include "support/task.hpp"
#include "ui/life/analysis/subject.hpp"
#include "ui/life/section.hpp"

namespace tessera::ui {

/// Finds out what the selection or the whole pattern is, while the window carries on.
class IdentifyPanel {
public:
    explicit IdentifyPanel(LifeContext life) : life_{life} {}

    void draw();
    void start();

private:
    void watch(Generation generations);
    void collect();
    void draw_profile();

    LifeContext life_;
    /// The copy that is being identified, and what it is a copy of.
    std::shared_ptr<const Pattern> copy_;
    Subject subject_;
    std::string subject_name_;
    std::optional<Task<std::optional<Profile>>> task_;
    std::optional<Profile> profile_;
};

} // namespace tessera::ui

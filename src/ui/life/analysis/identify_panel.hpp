#pragma once

#include "analysis/identify.hpp"
#include "support/task.hpp"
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
    void draw_identity();

    LifeContext life_;
    /// The copy that is being identified, and what it is a copy of.
    std::shared_ptr<const Pattern> subject_;
    std::string subject_name_;
    std::optional<Task<std::optional<Identity>>> task_;
    std::optional<Identity> identity_;
};

} // namespace tessera::ui

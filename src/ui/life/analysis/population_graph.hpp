#pragma once

#include "ui/life/section.hpp"
#include "workspace/models/population_history.hpp"

namespace tessera::ui {

/// The population over time: small on the Analysis page, or large under the cells.
class PopulationGraph {
public:
    explicit PopulationGraph(LifeContext life);

    void draw_on_page();
    /// Takes its part of `area`, if it is large.
    void draw_large(Box& area);

private:
    void draw_buttons();
    void draw_plot(float height);

    LifeContext life_;
    PopulationHistory history_{life_.workspace};
    bool large_ = false;
    bool log_generations_ = false;
    bool log_population_ = false;
};

} // namespace tessera::ui

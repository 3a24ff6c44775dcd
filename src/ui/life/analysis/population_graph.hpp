#pragma once

#include "world/population_log.hpp"

namespace tessera::ui {

/// The population against the generation, across the pane. The pointer reads off values.
void draw_population_graph(std::span<const PopulationSample> samples);

} // namespace tessera::ui

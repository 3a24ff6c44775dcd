#pragma once

// The parts of the Analysis page, each of which draws a model.

#include "ui/life/section.hpp"
#include "workspace/models/census_model.hpp"
#include "workspace/models/identify_model.hpp"
#include "workspace/models/search_model.hpp"

namespace tessera::ui {

void draw_identify(const LifeContext& life, IdentifyModel& model);
/// `labelled` is the switch for draw_object_labels.
void draw_census(Workspace& workspace, CensusModel& model, bool& labelled);
void draw_object_labels(Workspace& workspace, ObjectLabels& labels, bool labelled,
                        const GridView& view);
void draw_search(const LifeContext& life, SearchModel& model);

} // namespace tessera::ui

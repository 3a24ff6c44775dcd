#pragma once

#include "analysis/cell_explanation.hpp"
#include "ui/life/section.hpp"
#include "workspace/live_query.hpp"

namespace tessera::ui {

/// Shows over the cells what the rule is about to do, and why.
class Inspector {
public:
    explicit Inspector(Workspace& workspace) : workspace_{workspace} {}

    /// Tell why the cell under the pointer lives or dies.
    bool explains = false;
    /// Mark the cells that are about to be born and to die.
    bool forecasts = false;

    void draw_controls();
    void draw_overlay(const GridView& view);

private:
    void draw_forecast(const GridView& view);
    void draw_explanation(const GridView& view, Point cell);

    Workspace& workspace_;
    LiveQuery<Point, std::pair<Point, CellExplanation>> explanation_;
    LiveQuery<Rect, Forecast> forecast_;
    /// Steps the forecast's copy of the cells, on the simulation's thread.
    std::shared_ptr<Engine> scratch_;
};

} // namespace tessera::ui

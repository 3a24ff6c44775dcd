#pragma once

#include "analysis/cell_explanation.hpp"
#include "ui/life/section.hpp"
#include "workspace/live_query.hpp"

namespace tessera::ui {

/// Shows over the cells what the rule is about to do, and why.
class Inspector {
public:
    explicit Inspector(Workspace& workspace) : workspace_{workspace} {}

    void draw_controls();
    /// While cells are explained, that is done under them, where it hides none.
    void draw_strip(Box& area);
    void draw_overlay(const GridView& view);

private:
    void draw_forecast(const GridView& view);
    void draw_explanation(const GridView& view, Point cell);

    Workspace& workspace_;
    /// What happens to the cell under the pointer, and why. Empty if there is none.
    std::pair<std::string, std::string> verdict_;
    LiveQuery<Point, std::pair<Point, CellExplanation>> explanation_;
    LiveQuery<Rect, Forecast> forecast_;
    /// Steps the forecast's copy of the cells, on the simulation's thread.
    std::shared_ptr<Engine> scratch_;
};

} // namespace tessera::ui

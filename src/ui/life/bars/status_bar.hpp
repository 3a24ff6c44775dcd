#pragma once

#include "ui/widgets/box.hpp"
#include "workspace/live_query.hpp"

namespace tessera::ui {

/// The world's figures, along the bottom of the window.
class StatusBar {
public:
    void draw(Workspace& workspace, const Box& box, std::optional<Point> hovered);

private:
    /// Empty under a rule of two states.
    [[nodiscard]] std::string state_at(Workspace& workspace, Point cell);
    /// What the simulation is doing, in a few words.
    [[nodiscard]] std::string activity(const Workspace& workspace);

    /// Since when commands have been waiting, on ImGui's clock.
    std::optional<double> busy_since_;
    LiveQuery<Point, std::string> state_;
};

} // namespace tessera::ui

#pragma once

#include "ui/widgets/box.hpp"
#include "workspace/workspace.hpp"

namespace tessera::ui {

/// The world's figures, along the bottom of the window.
class StatusBar {
public:
    void draw(const Workspace& workspace, const Box& box, std::optional<Point> hovered);

private:
    /// What the simulation is doing, in a few words.
    [[nodiscard]] std::string activity(const Workspace& workspace);

    /// Since when commands have been waiting, on ImGui's clock.
    std::optional<double> busy_since_;
};

} // namespace tessera::ui

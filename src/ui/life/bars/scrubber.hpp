#pragma once

#include "ui/widgets/box.hpp"
#include "workspace/workspace.hpp"

namespace tessera::ui {

/// A track over all the generations on record, to drag the world back and forth along.
class Scrubber {
public:
    void draw(Workspace& workspace, const Box& box);

private:
    /// Where the handle was put, until the world has caught up with it.
    std::optional<double> dragged_to_;
};

} // namespace tessera::ui

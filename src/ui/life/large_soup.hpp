#pragma once

#include "gl/device.hpp"
#include "workspace/workspace.hpp"

namespace tessera::ui {

/// The part of the Grid page that shows what the machine can do: a soup of up to billions of cells
/// at full speed, with the cell updates a second and the name of what makes them.
class LargeSoup {
public:
    void draw(Workspace& workspace);

private:
    void draw_rate(const Status& status) const;

    gl::Capabilities device_ = gl::capabilities();
};

} // namespace tessera::ui

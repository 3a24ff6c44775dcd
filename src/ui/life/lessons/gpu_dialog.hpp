#pragma once

#include "ui/life/section.hpp"
#include "workspace/models/gpu_measurement.hpp"

namespace tessera::ui {

/// "Measure my GPU". It starts when it opens, and closing it cancels what is left.
class GpuDialog {
public:
    explicit GpuDialog(LifeContext life);

    void draw();

private:
    void draw_results() const;

    LifeContext life_;
    GpuMeasurement model_;
    bool open_ = false;
};

} // namespace tessera::ui

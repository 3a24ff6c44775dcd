#pragma once

#include "platform/environment.hpp"

#include <fmt/format.h>

#include <chrono>
#include <fstream>

namespace tessera::ui {

/// If the variable TESSERA_FRAME_LOG names a file, this writes a line there for each frame: when it
/// began and when it ended, in seconds on the system's monotonic clock.
class FrameLog {
public:
    FrameLog() {
        if (const auto path = platform::environment_variable("TESSERA_FRAME_LOG")) {
            file_.open(*path);
        }
    }

    /// A frame that took this long has just ended.
    void record(double seconds) {
        if (file_.is_open()) {
            const std::chrono::duration<double> now =
                std::chrono::steady_clock::now().time_since_epoch();
            file_ << fmt::format("{:.4f} {:.4f}\n", now.count() - seconds, now.count())
                  << std::flush;
        }
    }

private:
    std::ofstream file_;
};

} // namespace tessera::ui

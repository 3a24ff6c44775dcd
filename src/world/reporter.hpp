#pragma once

#include "support/stopwatch.hpp"
#include "world/playback.hpp"
#include "world/status.hpp"

namespace tessera {

/// Sums a world up for the window, redoing only what has changed since the last time.
class Reporter {
public:
    [[nodiscard]] const Status& report(World& world, const Playback& playback, bool with_minimap);

private:
    void describe(World& world);
    void log_population(bool same_pattern);
    void draw_minimap(Engine& engine, bool running);

    Status status_;

    std::uint64_t minimap_revision_ = 0;
    Stopwatch minimap_age_;
    double minimap_cost_ = 0;
};

} // namespace tessera

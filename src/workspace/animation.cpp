#include "workspace/animation.hpp"

#include "world/excerpt.hpp"

namespace tessera {

Pattern Animation::excerpt(Engine& engine) const {
    if (!region) {
        return whole_excerpt(engine);
    }
    const Rect shown = Framing::fitted(*region, engine.rule(), side).viewport().cells();
    return excerpt_around(engine, shown, recording.schedule.last);
}

std::optional<std::string> Animation::film(const Pattern& excerpt,
                                           const ProgressListener& listener) const {
    const std::unique_ptr<Engine> engine = side_engine(excerpt);
    // Finding the region only steps; recording also paints, which usually takes far longer.
    const double measuring = region ? 0 : 0.1;
    const std::optional<Rect> cells =
        region ? region : region_of_run(*engine, recording.schedule, [&](double fraction) {
            return listener(fraction * measuring);
        });
    if (!cells) {
        return std::nullopt;
    }
    return record(
        *engine, Framing::fitted(*cells, excerpt.rule, side), recording,
        [&](double fraction) { return listener(measuring + fraction * (1 - measuring)); });
}

} // namespace tessera

#include "workspace/animation.hpp"

#include "render/gif.hpp"
#include "workspace/loop.hpp"
#include "world/excerpt.hpp"

namespace tessera {
namespace {

std::optional<std::string> film_loop(const Animation& plan, const Pattern& excerpt,
                                     const ProgressListener& listener) {
    const std::optional<Loop> loop =
        Loop::find(excerpt, plan.region, [&](double fraction) { return listener(fraction / 2); });
    if (!loop) {
        return std::nullopt;
    }
    PictureStyle style = plan.recording.style;
    style.past = {};
    GifEncoder gif{plan.recording.frames_per_second};
    Generation frames = 0;
    loop->paint(plan.framing(loop->region, excerpt.rule).scale(), style, [&](const Picture& frame) {
        gif.add(frame);
        ++frames;
        return frames < loop->period &&
               listener(0.5 + static_cast<double>(frames) / static_cast<double>(2 * loop->period));
    });
    return frames == loop->period ? std::optional{std::move(gif).finish()} : std::nullopt;
}

} // namespace

Framing Animation::framing(const Rect& cells, const Rule& rule) const {
    return cell_size ? Framing::scaled(cells, rule, *cell_size)
                     : Framing::fitted(cells, rule, side);
}

Pattern Animation::excerpt(Engine& engine) const {
    if (!region) {
        return whole_excerpt(engine);
    }
    if (loops) {
        return isolated_excerpt(engine, *region);
    }
    const Rect shown = framing(*region, engine.rule()).viewport().cells();
    // Notes tell of the generation after the last.
    return excerpt_around(engine, shown, recording.schedule.last + (recording.style.notes ? 1 : 0));
}

std::optional<std::string> Animation::film(const Pattern& excerpt,
                                           const ProgressListener& listener) const {
    if (loops) {
        return film_loop(*this, excerpt, listener);
    }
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
    return record(*engine, framing(*cells, excerpt.rule), recording, [&](double fraction) {
        return listener(measuring + fraction * (1 - measuring));
    });
}

} // namespace tessera

#include "render/recording.hpp"

#include "render/gif.hpp"
#include "support/error.hpp"
#include "support/scanner.hpp"

namespace tessera {
namespace {

/// Steps an engine through a schedule and calls `visit(moment)` at each frame. False if the
/// listener cancelled the job.
template <class Visit>
bool play_schedule(Engine& engine, const Schedule& schedule, const ProgressListener& listener,
                   Visit visit) {
    if (schedule.frames() > Schedule::max_frames + Painter::memory) {
        throw InputError{"the animation would have more than {} frames; take more generations to "
                         "a frame, or fewer in all",
                         Schedule::max_frames};
    }
    const Generation start = engine.generation();
    const auto done = [&] { return engine.generation() - start; };
    bool cancelled = false;
    const auto report = [&] {
        return cancelled = cancelled || !listener(static_cast<double>(done()) /
                                                  static_cast<double>(schedule.last));
    };
    for (Generation frame = 0; frame < schedule.frames(); ++frame) {
        const Generation moment = std::min(schedule.first + frame * schedule.stride, schedule.last);
        if (done() < moment) {
            schedule.step(engine, moment - done(), report);
            if (report()) {
                return false;
            }
        }
        visit(moment);
    }
    return true;
}

} // namespace

ImageFormat image_format_of(const std::filesystem::path& path) {
    const std::string extension = to_lower(path.extension().string());
    if (extension != ".png" && extension != ".gif") {
        throw InputError{
            "{}: the extension picks the kind of picture; end the name in .png or .gif",
            path.string()};
    }
    return extension == ".png" ? ImageFormat::png : ImageFormat::gif;
}

Rect with_margin(const Rect& bounds) {
    return bounds.expanded(2 + std::max(bounds.width, bounds.height) / 24).intersected(everywhere);
}

std::optional<Rect> region_of_run(Engine& engine, const Schedule& schedule,
                                  const ProgressListener& listener) {
    if (engine.grid().bounded()) {
        return engine.grid().area();
    }
    const Pattern start = snapshot(engine);
    Rect swept;
    const bool finished = play_schedule(engine, schedule, listener, [&](Generation /*moment*/) {
        swept = swept.united(engine.statistics().bounds);
    });
    engine.load(start);
    if (!finished) {
        return std::nullopt;
    }
    return with_margin(swept.empty() ? start.cells.bounds() : swept);
}

std::optional<std::string> record(Engine& engine, const Framing& framing,
                                  const Recording& recording, const ProgressListener& listener) {
    const Schedule& shown = recording.schedule;
    // The painter starts to watch early, so that the first frame already has ages and trails.
    Schedule watched = shown;
    watched.first -=
        shown.stride * std::min<Generation>(Painter::memory, shown.first / shown.stride);

    Painter painter{framing, recording.style};
    GifEncoder animation{recording.frames_per_second};
    const bool finished = play_schedule(engine, watched, listener, [&](Generation moment) {
        painter.look_at(engine);
        if (recording.format == ImageFormat::gif && moment >= shown.first) {
            animation.add(painter.paint());
        }
    });
    if (!finished) {
        return std::nullopt;
    }
    return recording.format == ImageFormat::gif ? std::move(animation).finish()
                                                : encode_png(painter.paint());
}

} // namespace tessera

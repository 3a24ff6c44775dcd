#pragma once

#include "render/painter.hpp"
#include "support/progress.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace tessera {

enum class ImageFormat { png, gif };

/// The format that a file's extension asks for. Throws InputError if it is neither.
[[nodiscard]] ImageFormat image_format_of(const std::filesystem::path& path);

/// The moments of a run that a file shows, in generations from now.
struct Schedule {
    static constexpr Generation max_frames = 10'000;

    Generation first = 0;
    Generation last = 0;
    /// Generations from one frame to the next. The last frame may come sooner.
    Generation stride = 1;
    /// How the world gets from one to the next.
    std::function<void(Engine&, Generation, const Interrupt&)> step = &Engine::step;

    [[nodiscard]] Generation frames() const { return ceil_div(last - first, stride) + 1; }
};

/// Everything about an exported file except the world that it shows.
struct Recording {
    /// A PNG shows the schedule's last moment.
    ImageFormat format = ImageFormat::png;
    Schedule schedule;
    PictureStyle style;
    int frames_per_second = 20;
};

/// A pattern's bounds with some room around them.
[[nodiscard]] Rect with_margin(const Rect& bounds);

/// A rectangle that holds every frame: a bounded grid whole, or else the pattern with a margin. To
/// find it the engine runs ahead and is then put back. Empty if the job was cancelled.
[[nodiscard]] std::optional<Rect> region_of_run(Engine& engine, const Schedule& schedule,
                                                const ProgressListener& listener = keep_going);

/// Runs the engine to the end of the schedule and returns the file's bytes; empty if the job was
/// cancelled. Throws InputError if the schedule has too many frames.
[[nodiscard]] std::optional<std::string> record(Engine& engine, const Framing& framing,
                                                const Recording& recording,
                                                const ProgressListener& listener = keep_going);

} // namespace tessera

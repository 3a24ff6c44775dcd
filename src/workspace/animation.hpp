#pragma once

#include "render/recording.hpp"

namespace tessera {

/// A GIF that the window has been asked for.
struct Animation {
    /// The cells to show. Without a region it shows all that the pattern visits.
    std::optional<Rect> region;
    /// The most pixels to a side.
    int side = 0;
    Recording recording;

    /// Copies as much of the world as `film` needs. Throws InputError if that is too much.
    [[nodiscard]] Pattern excerpt(Engine& engine) const;
    /// The bytes of the file; empty if the job was cancelled. Any thread may call it.
    [[nodiscard]] std::optional<std::string> film(const Pattern& excerpt,
                                                  const ProgressListener& listener) const;
};

} // namespace tessera

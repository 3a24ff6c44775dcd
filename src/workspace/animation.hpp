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
    /// Pixels to a cell, in place of `side`.
    std::optional<int> cell_size;
    /// It shows one period without a seam, in place of the schedule. The cells of `region` are then
    /// taken alone.
    bool loops = false;

    [[nodiscard]] Framing framing(const Rect& cells, const Rule& rule) const;

    /// Copies as much of the world as `film` needs. Throws InputError if that is too much.
    [[nodiscard]] Pattern excerpt(Engine& engine) const;
    /// The bytes of the file; empty if the job was cancelled. Any thread may call it.
    [[nodiscard]] std::optional<std::string> film(const Pattern& excerpt,
                                                  const ProgressListener& listener) const;
};

} // namespace tessera

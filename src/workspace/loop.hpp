#pragma once

#include "render/painter.hpp"
#include "support/progress.hpp"

#include <functional>
#include <optional>

namespace tessera {

/// One period of a pattern, as an animation that repeats without a seam.
struct Loop {
    /// The world at the first frame, less Painter::memory generations in which trails build up.
    Pattern lead_in;
    Generation period = 1;
    /// How far the pattern, and the picture with it, moves in one period.
    Point displacement;
    /// The cells of the first frame.
    Rect region;

    /// Follows a pattern that repeats as a whole. Failing that, it looks for a period of what is in
    /// a fixed region, which is how a gun repeats: `region`, or else the grid or the pattern's
    /// present surroundings. Empty if it was cancelled. Throws InputError if there is no period.
    [[nodiscard]] static std::optional<Loop> find(const Pattern& pattern,
                                                  const std::optional<Rect>& region,
                                                  const ProgressListener& listener = keep_going);

    /// Paints frame after frame, at `scale` pixels to a cell, for as long as `take` says yes.
    void paint(int scale, const PictureStyle& style,
               const std::function<bool(const Picture&)>& take) const;
};

} // namespace tessera

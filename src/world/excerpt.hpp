#pragma once

// Copies of the world, for work that goes on beside it on another thread. Each function throws
// InputError if the copy would be too large.

#include "automaton/engine.hpp"
#include "formats/viewer_script/paste_schedule.hpp"

#include <memory>

namespace tessera {

/// An excerpt spans at most as many cells as a square of this side.
constexpr Coordinate max_excerpt_side = 16384;

/// All of the world.
[[nodiscard]] Pattern whole_excerpt(Engine& engine);

/// The cells of `region`, alone on the infinite plane.
[[nodiscard]] Pattern isolated_excerpt(Engine& engine, const Rect& region);

/// As little of the world as gives the same cells in `region` for the next `generations`.
[[nodiscard]] Pattern excerpt_around(Engine& engine, const Rect& region, Generation generations);

/// The pattern as the last of a post's pastes leaves it, which is what to identify or count. If any
/// were to come, `tell` hears from which generation that is, or that some are left out.
[[nodiscard]] Pattern after_pastes(Pattern pattern, const PasteSchedule& schedule,
                                   const std::function<void(const std::string&)>& tell,
                                   const Interrupt& interrupt = {});

/// An engine that holds the pattern and needs no OpenGL, so that any thread can use it.
[[nodiscard]] std::unique_ptr<Engine> side_engine(const Pattern& pattern);

} // namespace tessera

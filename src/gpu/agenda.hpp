#pragma once

#include "automaton/layout.hpp"
#include "gpu/buffer.hpp"
#include "gpu/kernel_source.hpp"

namespace tessera::gpu {

/// The compute engine's tiles. They start at the first real cell's texel, so that none is wasted
/// on ghosts.
class Tiling {
public:
    Tiling(const Layout& layout, const KernelShape& shape);

    [[nodiscard]] const Rect& tiles() const { return tiles_; }
    /// The tiles that hold real cells among `cells`.
    [[nodiscard]] Rect tiles_of(const Rect& cells) const;
    /// How many dispatches it takes to step every tile.
    [[nodiscard]] unsigned slices() const;

    /// Tells a shader that includes agenda.glsl.
    Program& describe_to(Program& program) const;

private:
    Rect live_;
    Point origin_;
    Point tile_size_;
    Rect tiles_;
    Coordinate slice_tiles_;
};

/// The tiles that one pass must step: the buffer that shaders/agenda.glsl describes.
class Agenda {
public:
    explicit Agenda(const Tiling& tiling);

    /// The list that shaders add to, and the one that the stepping kernel works through.
    void bind_as_coming() { buffer_.bind(0); }
    void bind_as_current() { buffer_.bind(1); }

    /// Runs a program over the ghosts, if a shader has asked for that.
    void dispatch_seam(const Program& program) const;
    /// Runs a program over one slice of the list.
    void dispatch_slice(const Program& program, unsigned slice) const;
    /// Empties the list, once a pass has worked through it.
    void clear();

private:
    Buffer buffer_;
};

} // namespace tessera::gpu

#pragma once

#include "engines/dense/layout.hpp"
#include "engines/gpu/kernel_shape.hpp"
#include "gl/buffer.hpp"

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

    /// Tells a shader that includes active_tiles.glsl.
    gl::Program& describe_to(gl::Program& program) const;

private:
    Rect live_;
    Point origin_;
    Point tile_size_;
    Rect tiles_;
    Coordinate slice_tiles_ = 0;
};

/// The tiles that the next passes must step: the buffer that shaders/engines/active_tiles.glsl
/// describes. Passes are known by their number.
class ActiveTiles {
public:
    explicit ActiveTiles(const Tiling& tiling);

    /// Makes a program add to the list of a pass.
    gl::Program& list_for(std::uint64_t pass, gl::Program& program);

    /// Runs a program over the ghosts, if a shader has asked for that.
    void dispatch_seam(std::uint64_t pass, const gl::Program& program) const;
    /// Runs a program over one slice of the list.
    void dispatch_slice(std::uint64_t pass, const gl::Program& program, unsigned slice) const;

private:
    gl::Buffer buffer_;
};

} // namespace tessera::gpu

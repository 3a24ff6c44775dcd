#pragma once

#include "automaton/grid.hpp"
#include "render/cell_renderer.hpp"

#include <span>
#include <vector>

namespace tessera {

/// Small worlds that run side by side from one start, each under a rule of its own. One draw steps
/// them all, with the rules as data. It belongs to the OpenGL context that made it.
class RuleSheet {
public:
    static constexpr int side = 128;
    static constexpr int max_worlds = 20;
    /// Of every world.
    static constexpr Grid grid{Topology::torus, side, side};

    /// Where a world goes in the window, in pixels from its bottom-left corner.
    struct Frame {
        gl::Area square;
        /// Nothing is drawn outside this.
        gl::Area clip;
        float rounding = 0;
        /// What shows in the corners.
        Colour behind;
        /// How far the cells have faded into their background, from 0 to 1.
        float faintness = 0;
    };

    RuleSheet();

    /// Starts again. Each rule is a BlockRule, with any number of states. A world leaves out the
    /// cells whose states its rule lacks.
    void load(std::span<const Rule> rules, const Cells& start, const CellStyle& style);
    void step();
    [[nodiscard]] Generation generation() const { return generation_; }

    void draw(std::size_t world, const Frame& frame);
    /// This reads from the GPU.
    [[nodiscard]] Cells cells(std::size_t world);

private:
    gl::Canvas canvas_;
    gl::Program stepping_;
    gl::Program viewing_;
    gl::Texture rules_;
    gl::Texture cells_;
    gl::Texture next_cells_;
    /// One for each world.
    std::vector<Lattice> lattices_;
    Generation generation_ = 0;
};

} // namespace tessera

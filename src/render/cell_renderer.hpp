#pragma once

#include "automaton/engine.hpp"
#include "automaton/lattice.hpp"
#include "gl/canvas.hpp"
#include "render/cell_past.hpp"
#include "render/palette.hpp"
#include "render/place.hpp"
#include "render/state_textures.hpp"

#include <map>
#include <optional>

namespace tessera {

/// An engine's overview of part of the world at one moment.
struct OverviewTexture {
    /// As Engine::draw_overview fills it.
    gl::Texture squares;
    Viewport viewport;
    Rule rule;
    Generation generation = 0;
    /// Cells keep their ages and trails only between pictures of one epoch.
    std::uint64_t epoch = 0;
    /// Counts the pictures from 1.
    std::uint64_t serial = 0;
    /// For squares of many cells: where the cells are, how bright the squares are, and if
    /// `has_states`, the state of each.
    Rect occupied = everywhere;
    double density_gain = 1;
    bool has_states = false;
    gl::Texture states;
};

/// Replaces `texture` with one like `descriptor`, unless it has a texel for each square already.
void make_room(gl::Texture& texture, const Viewport& viewport, gl::TextureDescriptor descriptor);

struct CellStyle {
    const Palette* palette = nullptr;
    bool ages = true;
    bool trails = true;
    bool grid_lines = true;

    bool operator==(const CellStyle&) const = default;
};

/// Where the cells go in the window.
struct Placement {
    /// In pixels from the window's bottom-left corner.
    gl::Area area;
    /// The place on the plane of cells that is in the middle of the area.
    Place centre;
    /// Pixels to a cell.
    double zoom = 1;
    Lattice lattice;
    /// The cells that exist.
    Rect grid;
    /// The width of a grid line in pixels.
    float line_width = 1;
    /// Generations come so fast that lines which move with each would flicker.
    bool hurried = false;
};

/// Draws pictures in the window. Its work follows the number of pixels, whatever the grid's size.
class CellRenderer {
public:
    /// With a `target`, it draws there instead.
    void draw(const OverviewTexture& picture, const CellStyle& style, const Placement& placement,
              gl::Texture* target = nullptr);
    /// The ages and trails that were last drawn. This reads from the GPU, so ask seldom.
    [[nodiscard]] CellPast past();

private:
    /// Gives each cell its colour, from its state now and its past in the last picture.
    void shade(const OverviewTexture& picture, const CellStyle& style);
    /// Each kind of view has its own program, because software renderers pay for every branch.
    gl::Program& view_program(std::string_view kind);

    /// What `colours_` was made from.
    struct Shaded {
        std::uint64_t serial;
        std::uint64_t epoch;
        Generation generation;
        Viewport viewport;
        CellStyle style;
    };

    gl::Canvas canvas_;
    gl::Program shading_{{.file = "shade_cells.frag"}};
    std::map<std::string_view, gl::Program> views_;
    gl::Texture colours_;
    gl::Texture earlier_colours_;
    std::optional<Shaded> shaded_;
    std::optional<StateTextures> states_;
};

} // namespace tessera

#include "render/cell_renderer.hpp"

#include "render/shader_colour.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <array>

namespace tessera {
namespace {

/// So many times as far from the background as the other lines.
glm::vec3 bold_line_colour(const Palette& palette, float boldness) {
    const glm::vec3 background = as_rgb(palette.background);
    const glm::vec3 contrast = as_rgb(palette.grid_lines) - background;
    return glm::clamp(background + boldness * contrast, 0.0F, 1.0F);
}

glm::ivec2 squares_in(const Viewport& viewport) {
    return {viewport.squares.width, viewport.squares.height};
}

/// The file of shaders/ that gives a pixel its colour.
std::string_view view_kind(const OverviewTexture& picture, const Placement& placement,
                           bool has_icons) {
    constexpr double least_for_shapes = 4;
    constexpr double least_for_icons = 9;
    if (picture.viewport.level > 0) {
        return "view_density.glsl";
    }
    // A triangle is two columns wide.
    const double cell_width = placement.zoom * (placement.lattice == triangular_lattice ? 2 : 1);
    if (cell_width < least_for_shapes * placement.line_width) {
        return "view_specks.glsl";
    }
    if (placement.lattice == hexagonal_lattice) {
        return "view_hexagons.glsl";
    }
    if (placement.lattice == triangular_lattice) {
        return "view_triangles.glsl";
    }
    return has_icons && placement.zoom >= least_for_icons * placement.line_width
               ? "view_icons.glsl"
               : "view_tiles.glsl";
}

constexpr std::array<glm::dvec2, 4> unit_corners{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};

bool grid_fills_area(const Placement& placement) {
    return std::ranges::all_of(unit_corners, [&](glm::dvec2 corner) {
        const glm::dvec2 offset = (corner - 0.5) * glm::dvec2{placement.area.size} / placement.zoom;
        const double rows = offset.y / placement.lattice.row_height;
        const glm::dvec2 in_cells{offset.x + rows * placement.lattice.slant, rows};
        return placement.grid.contains((placement.centre + in_cells).cell);
    });
}

/// The part of the area that these cells can colour, in squares of this side.
gl::Area pixels_near(const Rect& cells, Coordinate square_side, const Placement& placement) {
    const glm::dvec2 size{placement.area.size};
    const double margin = 2 + 2 * placement.zoom * static_cast<double>(square_side);
    glm::dvec2 low = size;
    glm::dvec2 high{};
    for (const glm::dvec2 corner : unit_corners) {
        const Point cell{corner.x > 0 ? cells.right() : cells.x,
                         corner.y > 0 ? cells.bottom() : cells.y};
        const glm::dvec2 offset = (Place{cell} - placement.centre) * placement.zoom;
        const glm::dvec2 pixel =
            size / 2.0 + glm::dvec2{offset.x - offset.y * placement.lattice.slant,
                                    -offset.y * placement.lattice.row_height};
        low = glm::min(low, pixel - margin);
        high = glm::max(high, pixel + margin);
    }
    const glm::ivec2 first{glm::max(low, 0.0)};
    return {placement.area.origin + first, glm::ivec2{glm::min(high, size)} - first};
}

/// Fills the window's pixels of one plain colour, and gives the area that is left for the shader. A
/// software renderer pays for each pixel that it shades.
gl::Area clear_plain_pixels(const OverviewTexture& picture, const Palette& palette,
                            const Placement& placement) {
    const bool only_cells = picture.viewport.level > 0 && grid_fills_area(placement);
    const gl::Area shaded = pixels_near(only_cells ? picture.occupied : placement.grid,
                                        picture.viewport.side(), placement);
    if (shaded.size != placement.area.size) {
        gl::Canvas::clear_window({as_rgb(only_cells ? palette.background : palette.outside), 1},
                                 placement.area);
    }
    return shaded;
}

} // namespace

void make_room(gl::Texture& texture, const Viewport& viewport, gl::TextureDescriptor descriptor) {
    // Spare room saves making a new texture in each frame of a zoom.
    constexpr int spare = 128;
    const glm::ivec2 needed = squares_in(viewport);
    if (needed.x > texture.size().x || needed.y > texture.size().y) {
        descriptor.size = glm::max(needed + spare, texture.size());
        texture = gl::Texture{descriptor};
    }
}

void CellRenderer::draw(const OverviewTexture& picture, const CellStyle& style,
                        const Placement& placement, gl::Texture* target) {
    const Viewport& viewport = picture.viewport;
    if (!states_ || states_->rule != picture.rule || states_->theme != style.palette) {
        // The last picture's alpha channel holds ages under one kind of rule, and states under the
        // other.
        const bool had_own = states_ && !states_->colours.own.empty();
        if (states_.emplace(picture.rule, *style.palette);
            had_own || !states_->colours.own.empty()) {
            shaded_.reset();
        }
    }
    if (viewport.level > 0) {
        shaded_.reset();
    } else if (!shaded_ || shaded_->serial != picture.serial || shaded_->style != style) {
        shade(picture, style);
    }

    // The shader counts in squares from the picture's corner, which keeps its floats small.
    const auto in_squares = [&](const Place& place) {
        return glm::vec2{(place - Place{viewport.cells().origin()}) /
                         static_cast<double>(viewport.side())};
    };
    const Rect& grid = placement.grid;
    const Palette& palette = states_->colours.palette;
    const std::vector<Colour>& own = states_->colours.own;
    const Colour faintest = style.ages ? palette.old : palette.newborn;
    // Bold lines show the blocks of the coming step.
    const bool in_blocks = picture.rule.margolus.has_value();
    const Coordinate shift = in_blocks ? picture.generation % 2 : 0;
    const float of_blocks = placement.hurried ? 1 : 4;
    const float boldness = in_blocks ? of_blocks : 2.2F;
    gl::Program& program = view_program(view_kind(picture, placement, states_->icon_side > 0));
    if (states_->icon_side > 0) {
        program.set("icons", states_->icons)
            .set("icon_side", static_cast<float>(states_->icon_side));
    }
    program.set("squares", viewport.level > 0 ? picture.squares : colours_)
        .set("square_count", glm::vec2{squares_in(viewport)})
        .set("centre_pixel",
             glm::vec2{placement.area.origin} + glm::vec2{placement.area.size} / 2.0F)
        .set("centre_square", in_squares(placement.centre))
        .set("square_pixels",
             static_cast<float>(placement.zoom * static_cast<double>(viewport.side())))
        .set("slant", static_cast<float>(placement.lattice.slant))
        .set("row_height", static_cast<float>(placement.lattice.row_height))
        .set("grid_edges",
             glm::vec4{in_squares({grid.origin()}), in_squares({{grid.right(), grid.bottom()}})})
        .set("line_width", placement.line_width)
        .set("background", as_rgb(palette.background))
        .set("lines", as_rgb(style.grid_lines ? palette.grid_lines : palette.background))
        .set("bold_lines",
             style.grid_lines ? bold_line_colour(palette, boldness) : as_rgb(palette.background))
        .set("bold_every", in_blocks ? 2.0F : 10.0F)
        .set("to_bold", glm::vec2{floor_mod(viewport.squares.x + shift, 10),
                                  floor_mod(viewport.squares.y + shift, 10)})
        .set("outside", as_rgb(palette.outside))
        .set("trails", style.trails && picture.rule.states == 2 && own.empty())
        .set("sparse", as_rgb(own.empty() ? faintest : own[1]))
        .set("dense", as_rgb(own.empty() ? palette.newborn : own[1]))
        .set("gain", static_cast<float>(picture.density_gain))
        .set("of_states", picture.has_states)
        .set("states", picture.has_states ? picture.states : picture.squares)
        .set("by_state", states_->by_state);
    if (target != nullptr) {
        canvas_.draw(program, *target, placement.area);
    } else {
        canvas_.draw_to_window(program, clear_plain_pixels(picture, palette, placement));
    }
}

CellPast CellRenderer::past() {
    if (!shaded_ || !states_->colours.own.empty()) {
        return {};
    }
    CellPast past{shaded_->viewport.squares};
    std::vector<std::array<std::uint8_t, 4>> texels(static_cast<std::size_t>(past.region.area()));
    canvas_.download(colours_, {{}, squares_in(shaded_->viewport)},
                     std::as_writable_bytes(std::span{texels}));
    // As shade_cells.frag fills the alpha channel.
    constexpr int just_born = 128;
    constexpr int fresh_trail = 48;
    for (const auto& [red, green, blue, mark] : texels) {
        const int span = mark >= just_born ? mark - just_born : fresh_trail - mark;
        past.spans.push_back(mark == 0 ? CellPast::long_ago : static_cast<std::uint8_t>(span));
    }
    return past;
}

void CellRenderer::shade(const OverviewTexture& picture, const CellStyle& style) {
    const Viewport& viewport = picture.viewport;
    const bool continues = shaded_ && shaded_->epoch == picture.epoch;
    const Viewport earlier = continues ? shaded_->viewport : Viewport{};
    const Rect known = earlier.squares.intersected(viewport.squares);
    const Point shift =
        known.empty() ? Point{} : viewport.squares.origin() - earlier.squares.origin();
    // At high speed, ages and trails go by the pictures that are seen rather than by generations.
    constexpr Generation longest_stride = 3;
    const Generation elapsed =
        continues ? std::min(picture.generation - shaded_->generation, longest_stride) : 0;

    std::swap(colours_, earlier_colours_);
    make_room(colours_, viewport,
              {.format = gl::TextureFormat::rgba8,
               .filter = gl::Filter::linear,
               .label = "the cells' colours"});
    const Palette& palette = *style.palette;
    shading_.set("states", picture.squares)
        .set("earlier", known.empty() ? picture.squares : earlier_colours_)
        .set("earlier_size", known.empty() ? glm::ivec2{} : squares_in(earlier))
        .set("earlier_shift", glm::ivec2{shift.x, shift.y})
        .set("elapsed", static_cast<int>(elapsed))
        .set("state_count", picture.rule.states)
        .set("by_state", states_->by_state)
        .set("own_colours", !states_->colours.own.empty())
        .set("ages", style.ages)
        .set("trails", style.trails && picture.rule.states == 2)
        .set("background", as_rgb(palette.background))
        .set("newborn", as_rgb(palette.newborn))
        .set("old", as_rgb(palette.old))
        .set("trail", as_rgb(palette.trail))
        .set("dying_first", as_rgb(palette.dying_first))
        .set("dying_last", as_rgb(palette.dying_last));
    canvas_.draw(shading_, colours_, {{}, squares_in(viewport)});
    shaded_ = {picture.serial, picture.epoch, picture.generation, viewport, style};
}

gl::Program& CellRenderer::view_program(std::string_view kind) {
    if (!views_.contains(kind)) {
        views_.emplace(kind, gl::Program{{.file = "view.frag",
                                          .generated = {{"chosen_view.glsl",
                                                         fmt::format("#include \"{}\"", kind)}}}});
    }
    return views_.at(kind);
}

} // namespace tessera

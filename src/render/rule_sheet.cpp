#include "render/rule_sheet.hpp"

#include "automaton/family.hpp"
#include "automaton/phases.hpp"
#include "render/shader_colour.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace tessera {
namespace {

/// Worlds lie two abreast, since WebGL promises textures of only 2048 texels a side.
constexpr int sheet_columns = 2;
constexpr int sheet_phases = 2;
constexpr std::size_t cells_in_world = std::size_t{RuleSheet::side} * RuleSheet::side;

using SheetTexel = std::array<std::uint8_t, 4>;

gl::Program sheet_program(std::string_view file) {
    return gl::Program{{file,
                        {{"sheet_layout.glsl", fmt::format("const int side = {}, columns = {};",
                                                           RuleSheet::side, sheet_columns)}}}};
}

gl::Texture sheet_texture() {
    return gl::Texture{
        {.size = glm::ivec2{sheet_columns, RuleSheet::max_worlds / sheet_columns} * RuleSheet::side,
         .filter = gl::Filter::linear,
         .label = "the rule explorer's worlds"}};
}

gl::Area area_of_world(std::size_t world) {
    const glm::ivec2 size{RuleSheet::side};
    return {glm::ivec2{world % sheet_columns, world / sheet_columns} * size, size};
}

/// As sheet_step.frag reads them.
std::vector<SheetTexel> rule_texels(const Rule& rule) {
    const Phases phases{rule};
    std::vector<SheetTexel> texels;
    for (Generation generation = 0; generation < sheet_phases; ++generation) {
        const auto& lives = family_as<BlockRule>(phases.at(generation))->lives;
        // Under a rule of two phases, showing both would flash.
        const bool shown = phases.index_at(generation + 1) == 0;
        for (Block block = 0; block < block_count; ++block) {
            texels.push_back({static_cast<std::uint8_t>(lives[block] ? 255 : 0),
                              static_cast<std::uint8_t>(rule.states - 1),
                              static_cast<std::uint8_t>(shown ? 255 : 0)});
        }
    }
    return texels;
}

std::vector<SheetTexel> cell_texels(const Cells& cells, int states, const Palette& palette) {
    const auto texel_of = [&](State state) {
        const Colour colour = palette.of_state(state, states);
        return SheetTexel{colour.red, colour.green, colour.blue, state};
    };
    const Rect area = RuleSheet::grid.area();
    std::vector<SheetTexel> texels(cells_in_world, texel_of(0));
    cells.cropped(area).below_state(states).for_each_cell([&](Point cell, State state) {
        texels[static_cast<std::size_t>((cell.y - area.y) * area.width + cell.x - area.x)] =
            texel_of(state);
    });
    return texels;
}

} // namespace

RuleSheet::RuleSheet()
    : stepping_{sheet_program("sheet_step.frag")}, viewing_{sheet_program("sheet_view.frag")},
      rules_{{.size = {block_count, sheet_phases * max_worlds}, .label = "the explorer's rules"}},
      cells_{sheet_texture()}, next_cells_{sheet_texture()} {}

void RuleSheet::load(std::span<const Rule> rules, const Cells& start, const CellStyle& style) {
    const Palette& palette = *style.palette;
    stepping_.set("background", as_rgb(palette.background))
        .set("newborn", as_rgb(palette.newborn))
        .set("old", as_rgb(style.ages ? palette.old : palette.newborn))
        .set("trail", as_rgb(style.trails ? palette.trail : palette.background))
        .set("dying_first", as_rgb(palette.dying_first))
        .set("dying_last", as_rgb(palette.dying_last));
    viewing_.set("background", as_rgb(palette.background));
    generation_ = 0;
    lattices_.clear();
    for (const Rule& rule : rules) {
        const std::size_t world = lattices_.size();
        const std::vector<SheetTexel> table = rule_texels(rule);
        rules_.upload({{0, sheet_phases * world}, {block_count, sheet_phases}},
                      std::as_bytes(std::span{table}));
        const std::vector<SheetTexel> texels = cell_texels(start, rule.states, palette);
        cells_.upload(area_of_world(world), std::as_bytes(std::span{texels}));
        lattices_.push_back(lattice_of(rule));
    }
}

void RuleSheet::step() {
    stepping_.set("cells", cells_)
        .set("rules", rules_)
        .set("phase", static_cast<int>(generation_++ % sheet_phases));
    const std::size_t rows = (lattices_.size() + sheet_columns - 1) / sheet_columns;
    canvas_.draw(stepping_, next_cells_, {{}, glm::ivec2{sheet_columns, rows} * side});
    std::swap(cells_, next_cells_);
}

void RuleSheet::draw(std::size_t world, const Frame& frame) {
    const auto& [square, clip, rounding, behind, faintness] = frame;
    const glm::ivec2 low = glm::max(square.origin, clip.origin);
    const glm::ivec2 high = glm::min(square.origin + square.size, clip.origin + clip.size);
    if (high.x <= low.x || high.y <= low.y) {
        return;
    }
    const Lattice& lattice = lattices_.at(world);
    const auto row_height = static_cast<float>(lattice.row_height);
    const auto pixels = static_cast<float>(square.size.x);
    viewing_.set("cells", cells_)
        .set("first_texel", glm::vec2{area_of_world(world).origin})
        .set("texel_size", 1.0F / glm::vec2{cells_.size()})
        .set("centre_pixel", glm::vec2{square.origin + square.size / 2})
        .set("half_side", pixels / 2)
        .set("rounding", rounding)
        // A square that is too small for the world shows its middle.
        .set("cell_pixels", std::max(pixels / side / row_height, 1.0F))
        .set("slant", static_cast<float>(lattice.slant))
        .set("row_height", row_height)
        .set("behind", as_rgb(behind))
        .set("faintness", faintness);
    canvas_.draw_to_window(viewing_, {low, high - low});
}

Cells RuleSheet::cells(std::size_t world) {
    std::vector<SheetTexel> texels(cells_in_world);
    canvas_.download(cells_, area_of_world(world), std::as_writable_bytes(std::span{texels}));
    Cells found;
    for_each_point(grid.area(), [&, texel = texels.begin()](Point cell) mutable {
        if (const State state = (texel++)->back(); state != 0) {
            found.set(cell, state);
        }
    });
    return found;
}

} // namespace tessera

#include "ui/life/grid/minimap_card.hpp"

#include "render/far_view.hpp"
#include "ui/life/grid/grid_card.hpp"
#include "ui/life/grid/grid_view.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"

#include <glm/common.hpp>

#include <cmath>

namespace tessera::ui {

void MinimapCard::draw(Workspace& workspace, const Box& view) {
    const std::shared_ptr<const Minimap> map = workspace.status().minimap;
    if (!map) {
        return;
    }
    const Palette& palette = *workspace.settings().style.palette;
    if (map != painted_ || &palette != palette_) {
        paint(*map, {workspace.status().rule, palette});
        painted_ = map;
        palette_ = &palette;
    }

    const GridCard card{workspace, view, "minimap", view.max - ImVec2{px(12), px(62)}, {1, 1}};
    const Rect cells = map->viewport.cells();
    const Place corner{cells.origin()};
    const glm::dvec2 extent{cells.width, cells.height};
    const double side = std::min(px(140), view.height() / 4);
    const glm::dvec2 size =
        glm::max(extent * (side / std::max(extent.x, extent.y)), {px(24), px(24)});
    ImGui::InvisibleButton("map", {static_cast<float>(size.x), static_cast<float>(size.y)});
    const Box box = last_item();
    expose("minimap", box);
    Camera& camera = workspace.camera();
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
        const ImVec2 pointer = ImGui::GetMousePos() - box.min;
        const glm::dvec2 part = glm::clamp(glm::dvec2{pointer.x, pointer.y} / size, 0.0, 1.0);
        workspace.navigator().steer_to({corner + part * extent, camera.goal().zoom});
    }

    const auto on_map = [&](Coordinate x, Coordinate y) {
        const glm::vec2 offset = glm::clamp((Place{{x, y}} - corner) / extent, 0.0, 1.0) * size;
        return box.min + ImVec2{offset.x, offset.y};
    };
    const Rect seen = camera.visible_cells();
    const Box frame =
        Box{on_map(seen.x, seen.y), on_map(seen.right(), seen.bottom())}.shrunk(-px(2));
    draw_texture(texture_, box);
    outline_box(frame, rgb(0x000000), px(2), px(3));
    outline_box(frame, rgb(0xFFFFFF), px(2), px(1));
}

void MinimapCard::paint(const Minimap& map, const StateColours& colours) {
    // Single cells come as states, which say nothing of density.
    const bool far = map.viewport.level > 0;
    std::vector<ImU32> pixels;
    pixels.reserve(map.squares.size());
    for (const double brightness : map_brightness(map.squares)) {
        const int state = map.states.empty() ? 1 : map.states[pixels.size()];
        pixels.push_back(to_ink(mix(colours.palette.background,
                                    colours.of_state(std::min(state, colours.states - 1)),
                                    far ? brightness : std::ceil(brightness))));
    }
    const glm::ivec2 size{map.viewport.squares.width, map.viewport.squares.height};
    if (!texture_ || size != texture_->size()) {
        texture_ = std::make_shared<gl::Texture>(gl::TextureDescriptor{
            .size = size, .filter = gl::Filter::linear, .label = "the minimap"});
    }
    texture_->upload(texture_->area(), std::as_bytes(std::span{pixels}));
}

} // namespace tessera::ui

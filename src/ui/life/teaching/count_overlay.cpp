#include "ui/life/teaching/count_overlay.hpp"

#include "ui/widgets/theme.hpp"
#include "ui/widgets/widget_map.hpp"

namespace tessera::ui {

std::string_view CountOverlay::obstacle(Workspace& workspace) {
    if (!counts_neighbours(workspace.status().rule)) {
        return "This rule has no simple counts to show.";
    }
    return workspace.camera().pose().zoom < px(12) ? "Zoom in to see the counts." : "";
}

void CountOverlay::draw(Workspace& workspace, const GridView& view) {
    if (!shown(workspace)) {
        return;
    }
    // Whole squares, so that a small move of the camera needs no new answer.
    const Rect region = view.camera.visible_cells().aligned(8);
    const auto* const counts = counts_.ask(workspace, region, [region](World& world) {
        return neighbour_counts(world.engine(), region);
    });
    // Where they change too fast to be read, counts that are late are better than ones that blink.
    constexpr double readable_speed = 10;
    const Status& status = workspace.status();
    if (status.running && status.pace.speed > readable_speed ? counts == nullptr
                                                             : !counts_.current(status)) {
        return;
    }
    const Palette& palette = *workspace.settings().style.palette;
    const auto side = static_cast<float>(view.camera.pose().zoom);
    for (const auto& [cell, count, alive] : *counts) {
        const Box box = Box::around(view.middle_of(cell), {side * 0.85F, side});
        draw_large_text(box, std::max(side * 0.6F, px(12)),
                        alive ? to_ink(palette.background) : faded(to_ink(palette.newborn), 0.75F),
                        std::to_string(count));
    }
    expose_value("counted cells", std::to_string(counts->size()));
}

} // namespace tessera::ui

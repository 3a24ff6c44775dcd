#include "ui/life/large_soup.hpp"

#include "platform/memory.hpp"
#include "ui/widgets/widgets.hpp"

#include <array>
#include <utility>

namespace tessera::ui {
namespace {

struct SoupSize {
    std::string_view label;
    Coordinate side;
};

constexpr auto soup_sizes = std::to_array<SoupSize>(
    {{"1 million", 1024}, {"17 million", 4096}, {"268 million", 16384}, {"4.3 billion", 65536}});

/// Two generations take a quarter of a byte a cell, and as much again while engines change.
bool fits_in_memory(Coordinate side) {
    return std::cmp_less(side * side, platform::memory_limit());
}

void run_large_soup(Workspace& workspace, const Grid& grid) {
    workspace.start({{.grid = grid}, action::Fill{workspace.settings().soup, grid.area()}});
    // If the memory runs out after all, the user's own document is still on show, and must not run.
    workspace.simulation().ask([grid](World& world) { return world.engine().grid() == grid; },
                               [&workspace](bool started) {
                                   if (started) {
                                       workspace.set_pace({unlimited_speed});
                                       workspace.set_running(true);
                                   }
                               });
}

} // namespace

void LargeSoup::draw(Workspace& workspace) {
    heading("Large soup");
    const float width = share_of_line(2);
    for (bool second = true; const auto& [label, side] : soup_sizes) {
        if (second = !second; second) {
            ImGui::SameLine();
        }
        const Grid grid = Grid::torus(side, side);
        const bool fits = fits_in_memory(side);
        const std::string tip =
            fits ? fmt::format("Run Life on {0}x{0} random cells, at full speed", side)
                 : "This computer has too little memory for it";
        if (button(label, {.tip = tip, .width = width, .enabled = fits})) {
            run_large_soup(workspace, grid);
        }
    }
    draw_rate(workspace.status());
}

void LargeSoup::draw_rate(const Status& status) const {
    if (!status.running || status.rate == 0 || !status.grid.bounded()) {
        return;
    }
    if (status.skips_periods) {
        note(status.engine_reason);
        return;
    }
    fact("Cell updates a second", in_words(status.rate * status.grid.area().rough_area()));
    const bool on_shader = status.engine == name_of(EngineChoice::compute) ||
                           status.engine == name_of(EngineChoice::fragment);
    note(on_shader ? "On " + device_.renderer : "On the processor, not on " + device_.renderer);
}

} // namespace tessera::ui

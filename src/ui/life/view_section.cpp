#include "ui/life/sections.hpp"
#include "ui/life/teaching/count_overlay.hpp"
#include "ui/life/teaching/legend.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <array>

namespace tessera::ui {
namespace {

/// A glider with its trail, and the theme's name, in the theme's own colours.
bool theme_swatch(const Palette& palette, bool chosen, float width) {
    const bool clicked = hit_area(palette.name, {width, px(44)});
    const Box box = last_item();
    expose(palette.name, box, chosen ? "on" : "off");
    fill_box(box, to_ink(palette.background), px(8));
    const ImU32 idle_rim = ImGui::IsItemHovered() ? colour.muted : colour.control_hovered;
    outline_box(box, chosen ? colour.accent : idle_rim, px(8), px(chosen ? 2 : 1));

    const std::array<std::pair<ImVec2, Colour>, 7> cells{{{{0, -1}, palette.old},
                                                          {{1, 0}, palette.old},
                                                          {{-1, 1}, palette.newborn},
                                                          {{0, 1}, palette.old},
                                                          {{1, 1}, palette.newborn},
                                                          {{-1, 0}, palette.trail},
                                                          {{-1, -1}, palette.trail}}};
    const ImVec2 middle{box.min.x + px(24), box.centre().y};
    for (const auto& [offset, shade] : cells) {
        const float side = px(shade == palette.trail ? 4 : 7);
        fill_box(Box::around(middle + offset * px(8), {side, side}), to_ink(shade), px(1));
    }
    draw_text(middle + ImVec2{px(22), -ImGui::GetFontSize() / 2}, to_ink(palette.newborn),
              palette.name);
    return clicked;
}

class ViewSection final : public Section {
public:
    explicit ViewSection(LifeContext life) : life_{life} {}

    std::string_view name() const override { return "View"; }

    void draw() override {
        Settings& settings = life_.workspace.settings();
        draw_themes(settings.style);
        draw_legend(life_.workspace);
        toggle("Colour by age", settings.style.ages);
        tooltip("Newborn cells are bright, and change colour as they live on");
        toggle("Fading trails", settings.style.trails);
        tooltip("A cell that dies leaves a dot for a while");
        toggle("Grid lines", settings.style.grid_lines);
        tooltip("Shown when the view is close enough", keys_of(Command::grid_lines));
        toggle("Neighbour counts", settings.neighbour_counts);
        tooltip("Each cell shows how many live neighbours it has",
                keys_of(Command::neighbour_counts));
        if (const std::string_view obstacle = CountOverlay::obstacle(life_.workspace);
            settings.neighbour_counts && !obstacle.empty()) {
            note(obstacle);
        }
        toggle("Follow the pattern", settings.follow);
        tooltip("The view moves and widens to keep the pattern in sight", keys_of(Command::follow));
        toggle("Minimap", settings.minimap);
        tooltip("Shown while part of a large pattern or grid is out of sight");
        if (bool on = settings.projector; toggle("Projector", on)) {
            life_.requests.push_back(Command::projector);
        }
        tooltip("Light, plain cells, large text, and the counts, marks and explanations");
        if (button("Full screen", {.icon = icons::full_screen,
                                   .shortcut = keys_of(Command::full_screen),
                                   .width = fill})) {
            life_.services.window.set_full_screen(true);
        }
        if (button("Take the tour", {.icon = icons::bulb,
                                     .tip = "Life in a minute, in a document of its own",
                                     .width = share_of_line(2),
                                     .name = "Tour"})) {
            life_.requests.push_back(Command::tour);
        }
        ImGui::SameLine();
        if (button("Challenges", {.icon = icons::trophy, .width = fill})) {
            life_.requests.push_back(Command::challenges);
        }
    }

    void draw_overlay(const GridView& view) override { counts_.draw(life_.workspace, view); }

private:
    static void draw_themes(CellStyle& style) {
        const float width = share_of_line(2);
        for (bool second = false; const Palette& palette : palettes()) {
            if (std::exchange(second, !second)) {
                ImGui::SameLine();
            }
            if (theme_swatch(palette, style.palette == &palette, width)) {
                style.palette = &palette;
            }
        }
    }

    LifeContext life_;
    CountOverlay counts_;
};

} // namespace

std::unique_ptr<Section> make_view_section(LifeContext context) {
    return std::make_unique<ViewSection>(context);
}

} // namespace tessera::ui

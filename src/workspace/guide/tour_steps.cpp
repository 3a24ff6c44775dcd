#include "formats/pattern_file.hpp"
#include "workspace/guide/pages.hpp"
#include "workspace/workspace.hpp"

#include <array>

namespace tessera {
namespace {

bool is_blinking(Workspace& workspace) {
    const Status& status = workspace.status();
    const Rect& box = status.statistics.bounds;
    return status.generation > 0 && status.population == 3 && box.width * box.height == 3;
}

constexpr auto all_tour_steps = std::to_array<TourStep>({
    {.title = "The rules of Life",
     .lesson = "Each number counts the live cells among the eight around it. A live cell with 2 or "
               "3 stays alive. An empty cell with exactly 3 comes to life. All others die.",
     .task = "Guess what happens, then press Space.",
     .praise = "That was one generation. Space makes another.",
     .scene = {.cells = "b2o$2o$bo!", .in_view = 7, .counts = true, .marks = true},
     .done = [](Workspace& workspace) { return workspace.status().generation > 0; }},
    {.title = "Draw a blinker",
     .lesson = "A click brings a cell to life, and another click erases it. A lone cell dies at "
               "once, so draw while the grid is paused.",
     .task = "Click three cells in a row, then press Run.",
     .praise = "It blinks for ever.",
     .scene = {.in_view = 9, .speed = 3, .counts = true},
     .done = is_blinking},
    {.title = "Launch a glider",
     .lesson = "Five cells in the right shape walk across the grid. You are holding them now; R "
               "turns them.",
     .task = "Click on the grid.",
     .praise = "Off it goes. Can you make two collide?",
     .scene = {.in_view = 22, .speed = 8, .runs = true, .holds_glider = true},
     .done = [](Workspace& workspace) { return workspace.status().population > 0; }},
    {.title = "Change a rule",
     .lesson = "The lit numbers are the whole rule.",
     .task = "Under Survive, switch on the 4.",
     .praise = "Another world! Try other numbers too.",
     .scene =
         {.soup_side = 64, .in_view = 64, .speed = 15, .runs = true, .has_rule_switches = true},
     .done = [](Workspace& workspace) { return workspace.status().rule != Rule{}; }},
    {.title = "A million cells",
     .lesson = "This is Life again, in a small part of a very large grid.",
     .task = "Zoom out, with the wheel or the − button.",
     .praise = "All of them follow the same three rules.",
     .scene = {.soup_side = 1024, .in_view = 50, .speed = 15, .runs = true},
     .done = [](Workspace& workspace) { return workspace.camera().visible_cells().height > 300; }},
    {.title = "Over to you",
     .lesson = "This gun makes gliders for ever. Draw in their way! Patterns, in the side panel, "
               "has more machines, and two games are in the bar at the top.",
     .scene = {.cells = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
                        "10bo5bo7bo$11bo3bo$12b2o!",
               .in_view = 44,
               .speed = 15,
               .runs = true,
               .plain = false}},
});

} // namespace

Cells Scene::given() const {
    if (cells.empty()) {
        return {};
    }
    const Cells read = read_pattern(cells, "the guide").pattern.cells;
    const Rect box = read.bounds();
    return read.translated(Rect::centred(box.width, box.height).origin() - box.origin());
}

std::span<const TourStep> tour_steps() {
    return all_tour_steps;
}

} // namespace tessera

#include "ui/life/teaching/tour.hpp"

#include "formats/pattern_file.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <array>

namespace tessera::ui {
namespace {

constexpr std::string_view tour_name = "Tour";

struct TourStep {
    std::string_view title;
    std::string_view lesson;
    /// What to do, and what to say once that is done.
    std::string_view task;
    std::string_view praise;
    /// The world that it starts with: cells as RLE, or else a soup on a torus of this side.
    std::string_view cells;
    Coordinate soup_side = 0;
    /// Generations a second, or 0 to start paused.
    double speed = 0;
    /// How many cells the view is tall.
    double rows = 0;
    bool counts = false;
    Tool tool = Tool::brush;
    /// Null if there is nothing to do, and then the world stays as it is.
    bool (*done)(Workspace&) = nullptr;
};

bool is_blinking(Workspace& workspace) {
    const Status& status = workspace.status();
    const Rect& box = status.statistics.bounds;
    return status.generation > 0 && status.population == 3 && box.width * box.height == 3;
}

constexpr auto tour_steps = std::to_array<TourStep>({
    {.title = "The rules of Life",
     .lesson = "Each number counts the live cells among the eight around it. A live cell with 2 or "
               "3 stays alive. An empty cell with exactly 3 comes to life. All others die.",
     .task = "Guess what happens, then press Space.",
     .praise = "That was one generation. Space makes another.",
     .cells = "b2o$2o$bo!",
     .rows = 14,
     .counts = true,
     .done = [](Workspace& workspace) { return workspace.status().generation > 0; }},
    {.title = "Draw a blinker",
     .lesson =
         "A lone cell dies at once, so draw while the grid is paused. The right button erases.",
     .task = "Click three cells in a row, then press Run.",
     .praise = "It blinks for ever.",
     .rows = 14,
     .counts = true,
     .done = is_blinking},
    {.title = "Launch a glider",
     .lesson = "Five cells in the right shape walk across the grid. You are holding them now; R "
               "turns them.",
     .task = "Click on the grid.",
     .praise = "Off it goes. Can you make two collide?",
     .speed = 8,
     .rows = 44,
     .tool = Tool::stamp,
     .done = [](Workspace& workspace) { return workspace.status().population > 0; }},
    {.title = "Change a rule",
     .lesson =
         "The lit numbers in the side panel are the whole rule. One more makes another world.",
     .task = "Under Survive, switch on the 4.",
     .praise = "Try other numbers too. Undo takes each back.",
     .soup_side = 128,
     .speed = 15,
     .rows = 100,
     .done = [](Workspace& workspace) { return workspace.status().rule != Rule{}; }},
    {.title = "A million cells",
     .lesson = "This is Life again, in a small corner of a grid of 1,024 by 1,024.",
     .task = "Zoom out, with the wheel or the − button.",
     .praise = "All of them follow the same three rules.",
     .soup_side = 1024,
     .speed = 15,
     .rows = 60,
     .done = [](Workspace& workspace) { return workspace.camera().visible_cells().height > 400; }},
    {.title = "And two games",
     .lesson = "2048 and Slide are in the bar at the top. Patterns, in the side panel, has famous "
               "machines to open, and F1 lists the keys."},
});

action::Start world_of(const TourStep& step) {
    action::Start start;
    if (!step.cells.empty()) {
        start.pattern.cells = read_pattern(step.cells, "the tour").pattern.cells;
    }
    if (step.soup_side > 0) {
        start.pattern.grid = Grid::torus(step.soup_side, step.soup_side);
        start.fill = {Soup{.density = 0.3, .seed = 1}, start.pattern.grid.area()};
    }
    start.pattern.description.name = tour_name;
    return start;
}

} // namespace

void Tour::start() {
    end();
    Settings& settings = life_.workspace.settings();
    before_ = settings;
    settings.novice = settings.follow = false;
    begin_step(0);
}

void Tour::end() {
    if (!std::exchange(step_, std::nullopt)) {
        return;
    }
    Workspace& workspace = life_.workspace;
    workspace.settings().neighbour_counts = before_.neighbour_counts;
    if (workspace.status().description->name == tour_name) {
        workspace.set_pace({before_.speed});
    }
}

void Tour::begin_step(std::size_t index) {
    const TourStep& step = tour_steps.at(index);
    Workspace& workspace = life_.workspace;
    const bool in_own_document = step_ && workspace.status().description->name == tour_name;
    step_ = index;
    phase_ = Phase::done;
    if (step.done == nullptr) {
        return;
    }
    phase_ = Phase::loading;
    workspace.set_running(false);
    in_own_document ? workspace.perform(world_of(step)) : workspace.start(world_of(step));
    workspace.set_pace({step.speed > 0 ? step.speed : 3});
    workspace.set_running(step.speed > 0);

    workspace.settings().neighbour_counts = step.counts;
    workspace.settings().section = "Rule";
    workspace.settings().panel_open |= step.soup_side > 0;
    Editor& editor = workspace.editor();
    editor.pen = {};
    editor.paste_mode = PasteMode::add;
    editor.use(Tool::brush);
    if (step.tool == Tool::stamp) {
        editor.stamp(read_pattern("bo$2bo$3o!", "the tour").pattern.cells);
    }
}

void Tour::draw(const Box& view) {
    if (!step_) {
        return;
    }
    const TourStep& step = tour_steps.at(*step_);
    Workspace& workspace = life_.workspace;
    if (phase_ == Phase::loading && !workspace.busy()) {
        // The middle of the cells lies above the card.
        const Rect cells =
            step.cells.empty() ? Rect{0, 0, 1, 1} : workspace.status().statistics.bounds;
        workspace.camera().glide_to(
            {centre_of(cells) + glm::dvec2{0, step.rows * 0.16}, view.height() / step.rows});
        workspace.camera().arrive();
        phase_ = Phase::trying;
        redraw_after(0);
    } else if (phase_ == Phase::trying && step.done(workspace)) {
        phase_ = Phase::done;
    }
    draw_card(view);
}

void Tour::draw_card(const Box& view) {
    const std::size_t index = *step_;
    const TourStep& step = tour_steps.at(index);
    const bool done = phase_ == Phase::done;
    const bool last = index + 1 == tour_steps.size();
    // The zoom buttons are to its right, or under it where there is no room.
    const bool crowded = view.width() < px(590);
    const Card card{"tour",
                    {view.min.x + px(12), view.max.y - px(crowded ? 62 : 12)},
                    {0, 1},
                    std::min(px(390), view.width() - px(24))};
    heading(step.title);
    ImGui::SameLine();
    text(fmt::format("{} of {}", index + 1, tour_steps.size()), colour.muted);
    expose_value("tour", fmt::format("{}{}", step.title, done ? ": done" : ""));
    expose_value("tour ready", phase_ >= Phase::trying ? "yes" : "no");
    text(step.lesson, Font::small);
    if (!step.task.empty()) {
        text(done ? step.praise : step.task, Font::bold, done ? colour.text : colour.accent);
    }
    const float width = px(100);
    const bool skipped = !last && button("Skip the tour", {.quiet = true});
    if (!last) {
        ImGui::SameLine();
    }
    ImGui::SetCursorPosX(ImGui::GetWindowWidth() - width - px(14));
    const bool onwards =
        button(last ? "Finish" : "Next", {.width = width, .primary = done, .name = "Tour onwards"});
    prefer_focus();
    if (skipped || (onwards && last)) {
        life_.workspace.editor().use(Tool::brush);
        end();
    } else if (onwards) {
        // The next task needs Space and Enter.
        drop_focus();
        begin_step(index + 1);
    }
}

} // namespace tessera::ui

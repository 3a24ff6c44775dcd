#include "ui/life/bars/toolbar.hpp"

#include "rules/reversal.hpp"
#include "support/counts.hpp"
#include "ui/life/bars/speeds.hpp"
#include "ui/life/bars/tools.hpp"
#include "ui/life/commands.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <array>

namespace tessera::ui {
namespace {

void draw_leap(const LifeContext& life) {
    Workspace& workspace = life.workspace;
    const bool clicked =
        icon_button(icons::leap, "Step many",
                    {.tip = "Step many generations at once", .shortcut = keys_of(Command::leap)});
    if (const Popover popover{"leap", clicked, px(300)}) {
        Generation leap = workspace.leap();
        bool is_step = workspace.status().pace.step > 1;
        bool entered = false;
        const bool typed = number_field("Generations", leap, 1, Settings::max_leap, &entered);
        if (toggle("Run in steps of this many", is_step) || (typed && is_step && leap > 1)) {
            workspace.set_step(is_step ? leap : 1);
        }
        if (typed && !is_step) {
            workspace.settings().leap = leap;
        }
        if (button("Go", {.icon = icons::leap, .width = fill, .primary = true}) || entered) {
            workspace.step(leap);
            ImGui::CloseCurrentPopup();
        }
        command_rows(life,
                     {Command::go_to_generation, Command::set_generation, Command::start_here});
    }
}

void draw_transport(const LifeContext& life) {
    Workspace& workspace = life.workspace;
    const Status& status = workspace.status();
    const bool active = status.active();
    if (button(active ? "Pause" : "Run", {.icon = active ? icons::pause : icons::play,
                                          .shortcut = keys_of(Command::run),
                                          .width = px(phone_window() ? 52 : 88),
                                          .primary = true,
                                          .icon_only = phone_window()})) {
        workspace.set_running(!active);
    }
    const bool has_past = status.generation > status.span.first;
    ImGui::SameLine(0, px(6));
    command_button(life, icons::restart, "Reset", Command::reset,
                   {.tip = "Back to the start", .enabled = has_past});
    ImGui::SameLine(0, px(2));
    command_button(life, icons::step_back, "Step back", Command::step_back,
                   {.enabled = has_past || is_reversible(status.rule, status.grid)});
    ImGui::SameLine(0, px(2));
    command_button(life, icons::step, "Step", Command::step, {.tip = "Step one generation"});
    ImGui::SameLine(0, px(2));
    draw_leap(life);
}

/// A track of whole notches between its name and its value. True if `notch` was changed.
bool labelled_track(std::string_view name, int& notch, int notches, float width) {
    if (!phone_window()) {
        label(name, colour.muted);
        ImGui::SameLine(0, px(4));
    }
    const bool changed = notched_track(name, notch, 0, notches - 1, width);
    ImGui::SameLine(0, px(4));
    return changed;
}

std::string pace_in_words(const Pace& pace) {
    if (pace.speed == unlimited_speed) {
        return pace.step > 1 ? "Max, by " + in_words(static_cast<double>(pace.step)) : "Max";
    }
    const std::string stride = in_words(static_cast<double>(pace.stride()));
    if (pace.by_frame() || (pace.step > 1 && pace.speed == frames_per_second)) {
        return stride + " a frame";
    }
    return in_words(pace.speed) + "/s" + (pace.step > 1 ? " × " + stride : "");
}

/// `room` is the most that the value may take.
void draw_speed(Workspace& workspace, float track_width, float room) {
    // The many fast speeds share the last third of the track.
    constexpr auto slow = static_cast<int>(watchable_speeds.size());
    constexpr int fast_to_a_notch = 4;
    const int present = speed_notch(workspace.status().pace.speed);
    int notch = present < slow ? present : slow + (present - slow) / fast_to_a_notch;
    if (labelled_track("Speed", notch, slow + (speeds.size() - slow) / fast_to_a_notch + 1,
                       track_width)) {
        workspace.set_speed(
            speed_at(notch < slow ? notch : slow + (notch - slow) * fast_to_a_notch));
    }
    const Pace& pace = workspace.status().pace;
    const std::string shown = shortened_to(pace_in_words(pace), room);
    label(shown);
    const char* const unit = pace.by_frame()
                                 ? "Generations in each frame, if the engine can keep up"
                                 : "Generations a second";
    tooltip(pace.step > 1 ? "The document runs in whole steps. Step many sets their size." : unit,
            fmt::format("{} and {}", keys_of(Command::faster), keys_of(Command::slower)));
    expose_value("speed", pace_in_words(pace));
    ImGui::SameLine(0, 0);
    ImGui::Dummy({std::max((pace.stride() > 1 ? room : px(62)) - text_size(shown).x, 0.0F), 0});
}

void draw_pen_size(Pen& pen, bool in_use) {
    const std::string keys =
        fmt::format("{} and {}", keys_of(Command::smaller_pen), keys_of(Command::larger_pen));
    const bool clicked =
        button(std::to_string(pen.size), {.tip = "The width of the brush, in cells",
                                          .shortcut = keys,
                                          .width = ImGui::GetFrameHeight() + px(2),
                                          .enabled = in_use,
                                          .name = "Brush size"});
    const Popover popover{"brush size", clicked, px(260)};
    if (!popover) {
        return;
    }
    constexpr std::array sizes{1, 2, 3, 5, 8, 12, 20, 32, Pen::max_size};
    auto notch = static_cast<int>(std::ranges::lower_bound(sizes, pen.size) - sizes.begin());
    if (labelled_track("Size", notch, sizes.size(), px(160))) {
        pen.size = sizes.at(static_cast<std::size_t>(notch));
    }
    label(std::to_string(pen.size));
}

bool is_everyday(Tool tool) {
    return tool == Tool::brush || tool == Tool::eraser || tool == Tool::select || tool == Tool::pan;
}

/// The tools for which a phone's line has no room, under the icon of the one in use.
void draw_other_tools(const LifeContext& life) {
    const Tool in_use = life.workspace.editor().tool();
    const auto held = std::ranges::find_if(tool_offers, [&](const ToolOffer& offer) {
        return offer.tool == in_use && !is_everyday(in_use);
    });
    const bool selected = held != tool_offers.end();
    const bool clicked = icon_button(selected ? held->icon : icons::rectangle, "Other tools",
                                     {.selected = selected});
    if (const Popover popover{"other tools", clicked, px(200)}) {
        for (const ToolOffer& offer : tool_offers) {
            if (!is_everyday(offer.tool) &&
                list_row(offer.name, offer.tool == in_use, offer.icon)) {
                life.requests.push_back(offer.command);
                ImGui::CloseCurrentPopup();
            }
        }
    }
}

} // namespace

void draw_toolbar(const LifeContext& life, const Box& box) {
    Workspace& workspace = life.workspace;
    const bool phone = phone_window();
    PaneOptions options = bar_options(Box::at(box.min, {box.width(), bar_height(46)}));
    options.padding.x = px(phone ? 2 : 10);
    const Pane pane{"toolbar", box, options};
    const float spare = std::clamp(box.width() - px(960), 0.0F, px(120));
    draw_transport(life);
    phone ? ImGui::SameLine(0, 0) : divider();
    draw_speed(workspace, px(phone ? 96 : 110) + spare / 2,
               narrow_window() ? px(140) : std::min(px(140), box.width() - px(842) - spare / 2));
    // A narrow window has the tools on a second line.
    if (!narrow_window()) {
        divider();
    }
    Editor& editor = workspace.editor();
    const float gap = px(phone ? 0 : 2);
    for (const auto& [tool, icon, name, command, tip] : tool_offers) {
        if (!phone || is_everyday(tool)) {
            command_button(life, icon, name, command,
                           {.tip = tip, .selected = editor.tool() == tool});
            ImGui::SameLine(0, gap);
        }
    }
    if (phone) {
        draw_other_tools(life);
        ImGui::SameLine(0, gap);
    }
    draw_pen_size(editor.pen, editor.uses_pen());
    phone ? ImGui::SameLine(0, gap) : divider();
    command_button(life, icons::dice, "Fill at random", Command::random_fill);
    ImGui::SameLine(0, gap);
    command_button(life, icons::trash, "Clear the grid", Command::clear);

    ImGui::SameLine(box.width() - ImGui::GetFrameHeight() - px(phone ? 3 : 13));
    command_button(life, icons::panel, "Side panel", Command::side_panel,
                   {.selected = workspace.settings().panel_open});
}

} // namespace tessera::ui

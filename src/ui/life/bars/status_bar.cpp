#include "ui/life/bars/status_bar.hpp"

#include "automaton/state_styles.hpp"
#include "rules/rule_text.hpp"
#include "support/counts.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/glossary.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {
namespace {

/// In full while that is easy to read. The tooltip always has every digit.
template <class Count>
void draw_count(std::string_view name, Count count, float width) {
    constexpr Count most_in_full = 999'999'999'999;
    const std::string digits = tessera::with_commas(fmt::to_string(count));
    const float left = ImGui::GetCursorPosX();
    label(name, colour.muted);
    explain_on_hover(name);
    ImGui::SameLine(0, px(6));
    label(count > most_in_full ? in_words(static_cast<double>(count)) : digits);
    expose(name, last_item(), digits);
    if (count > most_in_full) {
        tooltip(digits);
    }
    // It takes up at least `width`, so that a changing figure does not shake those after it.
    ImGui::SameLine(0, px(16));
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), left + width));
}

/// Left out where it would run into what is at the right end.
void draw_cell(Point cell, const std::string& state, float left, float right) {
    std::string place = fmt::format("{}, {}", cell.x, cell.y);
    expose_value("Cell", place);
    expose_value("State", state);
    if (!state.empty()) {
        const float room = right - left - text_size("Cell").x - px(23);
        place = shortened_to(place + "  ·  " + state, std::max(room, text_size(place + "…").x));
    }
    if (left + text_size("Cell" + place).x + px(22) < right) {
        ImGui::SameLine(left);
        label("Cell", colour.muted);
        ImGui::SameLine(0, px(6));
        label(place);
    }
}

/// Draws the rule so that it ends at `right`, and gives where it begins.
float draw_rule(const Status& status, float right) {
    const std::string rule = shortened_to(to_window_string(status.rule), px(130));
    const float left = right - text_size(rule).x;
    ImGui::SameLine(left);
    label(rule, colour.muted);
    expose("rule", last_item(), rule);
    tooltip("The rule: " + shortened_to(to_window_string(status.rule, status.grid), px(900)));
    return left;
}

/// Draws the engine's name so that it ends at `right`, and before it how it compares with the
/// reference. Gives where that begins.
float draw_engine(const Status& status, float right) {
    const std::string engine = status.engine + " engine";
    right -= text_size(engine).x;
    float left = right;
    if (status.comparison) {
        const auto [count, mismatch] = *status.comparison;
        const std::string verdict =
            mismatch ? fmt::format("Differs from the reference at generation {}", *mismatch)
                     : "Equals the reference";
        left -= text_size(verdict).x + px(36);
        ImGui::SameLine(left + px(20));
        label(verdict, mismatch ? colour.problem : colour.accent);
        draw_icon(mismatch ? icons::close : icons::check,
                  {last_item().min.x - px(11), last_item().centre().y}, px(14),
                  mismatch ? colour.problem : colour.accent);
        expose("comparison", last_item(), verdict);
        tooltip(fmt::format("A plain CPU engine repeats every edit and generation, and all 2,500 "
                            "cells are compared each time: {} times so far.",
                            with_commas(count)));
    }
    ImGui::SameLine(right);
    label(engine, colour.muted);
    expose("engine", last_item(), status.engine);
    tooltip(status.engine_reason + '\n' + explain_terms("engine"));
    return left;
}

} // namespace

void StatusBar::draw(Workspace& workspace, const Box& box, std::optional<Point> hovered) {
    const FontScope font{Font::small};
    PaneOptions options = bar_options(box);
    options.background = colour.backdrop;
    const Pane pane{"status", box, options};
    const Status& status = workspace.status();
    draw_count("Generation", status.generation, px(phone_window() ? 130 : 150));
    draw_count("Population", status.population, px(phone_window() ? 130 : 160));

    const float left = ImGui::GetCursorPosX();
    const std::string doing = activity(workspace);
    label(doing, busy_since_ || status.active() ? colour.text : colour.muted);
    expose("activity", last_item(), doing);
    if (!phone_window()) {
        const float right = draw_engine(status, draw_rule(status, box.width() - px(14)) - px(16));
        if (hovered) {
            draw_cell(*hovered, state_at(workspace, *hovered),
                      left + std::max(px(160), text_size(doing).x + px(16)), right);
        }
    }

    expose_value("busy", workspace.busy() || status.steps_left > 0 ? "yes" : "no");
    if (widget_map_wanted()) {
        expose_value("world", to_string(status.rule, status.grid));
    }
}

std::string StatusBar::state_at(Workspace& workspace, Point cell) {
    if (workspace.status().rule.states == 2) {
        return {};
    }
    const std::string* const words = state_.ask(workspace, cell, [cell](World& world) {
        const State state = world.engine().read({cell.x, cell.y, 1, 1}).at(cell);
        const std::string name = state_name(world.engine().rule(), state);
        return name.starts_with("state ") ? name : fmt::format("{} ({})", name, state);
    });
    return words != nullptr ? *words : "";
}

std::string StatusBar::activity(const Workspace& workspace) {
    constexpr double noticeable = 0.4;
    const double now = ImGui::GetTime();
    busy_since_ = workspace.busy() ? std::optional{busy_since_.value_or(now)} : std::nullopt;
    if (busy_since_ && now - *busy_since_ >= noticeable && !workspace.status().running) {
        return "Working…";
    }
    if (busy_since_) {
        redraw_after(noticeable);
    }
    const Status& status = workspace.status();
    if (status.steps_left > 0) {
        return fmt::format("{} steps to go", in_words(static_cast<double>(status.steps_left)));
    }
    if (!status.running || status.rate == 0) {
        return status.running ? "Running" : "Paused";
    }
    return fmt::format("{} generations/s", status.rate < 9.95 ? fmt::format("{:.1f}", status.rate)
                                                              : in_words(status.rate));
}

} // namespace tessera::ui

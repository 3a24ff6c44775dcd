#include "ui/life/rule/state_picker.hpp"

#include "automaton/state_styles.hpp"
#include "ui/life/grid/grid_view.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/format.h>

namespace tessera::ui {
namespace {

/// A strip of the colours of the states, on which a click chooses one.
void state_strip(State& chosen, const Rule& rule, const StateColours& colours) {
    const int states = rule.states;
    int state = std::clamp<int>(chosen, 1, states - 1);
    fact("Paint with", fmt::format("{}, {}", state, state_name(rule, static_cast<State>(state))));
    ImGui::InvisibleButton("State picker", {ImGui::GetContentRegionAvail().x, px(24)});
    const Box box = last_item();
    const float width = box.width() / static_cast<float>(states - 1);
    if (const int nudge = take_focus("State picker", FocusKind::slider).nudge; nudge != 0) {
        state = std::clamp(state + nudge, 1, states - 1);
        chosen = static_cast<State>(state);
    }
    if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
        const auto under = static_cast<int>((ImGui::GetMousePos().x - box.min.x) / width) + 1;
        state = std::clamp(under, 1, states - 1);
        chosen = static_cast<State>(state);
    }
    expose("State picker", box, std::to_string(state));

    const auto swatch = [&](int of) {
        return Box::at(box.min + ImVec2{width * static_cast<float>(of - 1), 0},
                       {width, box.height()});
    };
    for (int each = 1; each < states; ++each) {
        fill_box(swatch(each), to_ink(colours.of_state(each)));
    }
    const Box frame = swatch(state).shrunk(-px(2));
    outline_box(frame, colour.text, px(3), px(2));
}

/// A state's icon or colour on its own ground, in a square of side `side`.
void draw_swatch(ImVec2 middle, float side, int state, const Rule& rule,
                 const StateColours& colours) {
    const Box box = Box::at(middle - ImVec2{side / 2, side / 2}, {side, side});
    const Box inner = box.shrunk(px(2));
    fill_box(box, to_ink(colours.palette.grid_lines), px(6));
    const StateIcons& icons = style_of(rule).icons;
    if (icons.count() == 0 || !ImGui::IsRectVisible(box.min, box.max)) {
        fill_box(inner, to_ink(colours.of_state(state)), px(4));
        return;
    }
    // Each dot is a rectangle to draw, so a large icon has fewer than pixels.
    const int dots = std::min(icons.side, 15);
    const float dot = inner.width() / static_cast<float>(dots);
    for_each_point({0, 0, dots, dots}, [&](Point at) {
        const auto pixel = [&](Coordinate index) {
            return static_cast<int>(2 * index + 1) * icons.side / (2 * dots);
        };
        const ImVec2 corner =
            inner.min + ImVec2{static_cast<float>(at.x) * dot, static_cast<float>(at.y) * dot};
        if (const Colour shade = colours.of_icon(icons, state, pixel(at.x), pixel(at.y));
            shade != colours.palette.background) {
            fill_box(Box::at(corner, {dot, dot}), to_ink(shade));
        }
    });
}

/// A row for each state, with its name.
void state_list(State& chosen, const Rule& rule, const StateColours& colours) {
    heading("Paint with");
    const int present = std::clamp<int>(chosen, 1, rule.states - 1);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
    for (int state = 1; state < rule.states; ++state) {
        ImGui::PushID(state);
        if (list_row(state_name(rule, static_cast<State>(state)), state == present)) {
            chosen = static_cast<State>(state);
        }
        draw_swatch(last_item().cut_right(px(34)).centre(), px(20), state, rule, colours);
        ImGui::PopID();
    }
    ImGui::PopStyleVar();
    ImGui::Dummy({0, px(2)});
}

/// A square for each state, whose name is its tooltip.
void state_squares(State& chosen, const Rule& rule, const StateColours& colours) {
    constexpr int across = 10;
    ImGui::Dummy({0, px(2)});
    const int present = std::clamp<int>(chosen, 1, rule.states - 1);
    fact("Paint with", state_name(rule, static_cast<State>(present)));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    const float side = ImGui::GetContentRegionAvail().x / across;
    for (int state = 1; state < rule.states; ++state) {
        if ((state - 1) % across != 0) {
            ImGui::SameLine();
        }
        const std::string name = fmt::format("State {}", state);
        chosen = hit_area(name, {side, side}) ? static_cast<State>(state) : chosen;
        const Box box = last_item();
        expose(name, box, state == present ? "on" : "off");
        tooltip(fmt::format("{}: {}", state, state_name(rule, static_cast<State>(state))));
        draw_swatch(box.centre(), side - px(5), state, rule, colours);
        if (state == present) {
            outline_box(box.shrunk(1), colour.text, px(7), px(2));
        }
    }
    ImGui::PopStyleVar();
    ImGui::Dummy({0, px(6)});
}

} // namespace

void state_picker(State& chosen, const Rule& rule, const Palette& theme) {
    constexpr int most_states_by_name = 8;
    const StateColours colours{rule, theme};
    if (rule.follows_transition()) {
        state_strip(chosen, rule, colours);
    } else if (rule.states <= most_states_by_name) {
        state_list(chosen, rule, colours);
    } else {
        state_squares(chosen, rule, colours);
    }
}

} // namespace tessera::ui

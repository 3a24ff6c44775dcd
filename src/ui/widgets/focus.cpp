#include "ui/widgets/focus.hpp"

#include "ui/shell/frame.hpp"
#include "ui/widgets/theme.hpp"
#include "ui/widgets/widget_map.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace tessera::ui {
namespace {

/// A control that the focus can go to.
struct FocusStop {
    ImGuiID id = 0;
    ImGuiID window = 0;
    /// How many popups it is inside. Only the deepest controls can be reached.
    int depth = 0;
    Box box;
    FocusKind kind = FocusKind::button;
    bool enabled = true;
    bool preferred = false;
    bool typing = false;
};

using FocusStops = std::vector<FocusStop>;

/// Belongs to the current ImGui context, which is global too.
struct FocusState {
    /// In the order in which they are drawn.
    FocusStops stops;
    std::optional<FocusStop> holder;
    /// The controls that opened the popups, to which the focus returns.
    FocusStops openers;

    int frames_until_typing = 0;

    /// What happens in this frame.
    struct {
        bool arrived = false;
        bool pressed = false;
        int nudge = 0;
        ImVec2 step;
    } now;
} focus_state;

bool is_text(FocusKind kind) {
    return kind == FocusKind::text || kind == FocusKind::text_with_list;
}

bool in_one_list(const FocusStop& a, const FocusStop& b) {
    return a.kind == FocusKind::row && b.kind == FocusKind::row && a.window == b.window;
}

template <class Test>
std::optional<FocusStop> first_stop(const FocusStops& stops, Test test) {
    const auto found = std::ranges::find_if(stops, test);
    return found != stops.end() ? std::optional{*found} : std::nullopt;
}

void give_focus(const std::optional<FocusStop>& stop) {
    if (stop) {
        stop_typing();
        focus_state.holder = stop;
        focus_state.now.arrived = true;
    }
}

/// Where the keyboard enters: at a field that is being typed into, a preferred control, or else
/// the first.
std::optional<FocusStop> entrance(const FocusStops& stops) {
    const auto rank = [](const FocusStop& stop) {
        const bool listed = stop.kind == FocusKind::row;
        return std::tuple{stop.enabled, stop.typing, stop.preferred && !listed,
                          stop.preferred && stop.depth > 0};
    };
    return stops.empty() ? std::nullopt : std::optional{std::ranges::max(stops, {}, rank)};
}

/// Keeps the focus on something that exists, as popups and controls come and go.
void follow_controls(const FocusStops& stops) {
    auto& [all, holder, openers, frames_until_typing, now] = focus_state;
    if (!holder || stops.empty()) {
        return;
    }
    const int depth = stops.front().depth;
    if (depth > holder->depth) {
        openers.push_back(*holder);
        holder = entrance(stops);
        now.arrived = !holder->typing;
        return;
    }
    for (; !openers.empty() && openers.back().depth >= depth; openers.pop_back()) {
        holder = openers.back();
    }
    const FocusStop was = *holder;
    holder = first_stop(stops, [](const FocusStop& stop) { return stop.typing; });
    if (!holder || (was.id != holder->id && is_text(was.kind) && !was.typing)) {
        holder = first_stop(stops, [&](const FocusStop& stop) { return stop.id == was.id; });
    }
    // Run turns into Pause, and the focus stays on it.
    if (!holder) {
        holder = first_stop(stops, [&](const FocusStop& stop) {
            return stop.window == was.window && stop.box.contains(was.box.centre());
        });
    }
    if (!holder && depth > 0) {
        holder = entrance(stops);
    }
}

std::optional<FocusStop> next_in_order(FocusStops stops, const FocusStop& from, bool backwards) {
    if (backwards) {
        std::ranges::reverse(stops);
    }
    std::ranges::rotate(stops, std::ranges::find(stops, from.id, &FocusStop::id));
    const auto next = first_stop(stops, [&](const FocusStop& stop) {
        return stop.enabled && stop.id != from.id && !in_one_list(stop, from);
    });
    if (!next) {
        return std::nullopt;
    }
    const auto chosen = first_stop(
        stops, [&](const FocusStop& stop) { return stop.preferred && in_one_list(stop, *next); });
    return chosen ? chosen : next;
}

/// The nearest control that way, in the same pane if there is one.
std::optional<FocusStop> neighbour(FocusStops stops, const FocusStop& from, ImVec2 way) {
    const auto gaps = [&](const Box& box) {
        const ImVec2 before = from.box.min - box.max;
        const ImVec2 after = box.min - from.box.max;
        const ImVec2 gap = way.x + way.y > 0 ? after : before;
        const float ahead = way.x != 0 ? gap.x : gap.y;
        const float aside = way.x != 0 ? std::max(before.y, after.y) : std::max(before.x, after.x);
        return std::pair{ahead, std::max(aside, 0.0F)};
    };
    std::erase_if(stops, [&](const FocusStop& stop) {
        const auto [ahead, aside] = gaps(stop.box);
        return !stop.enabled || ahead < -1 ||
               (way.x != 0 && aside > 0 && stop.window == from.window);
    });
    const auto distance = [&](const FocusStop& stop) {
        const auto [ahead, aside] = gaps(stop.box);
        const ImVec2 offset = stop.box.min - from.box.min;
        // Sideways distance counts for little in a column, so that no line of a panel is skipped.
        const float across = way.x != 0 || stop.window != from.window ? 3 * aside : aside / 20;
        return std::tuple{stop.window != from.window, ahead + across,
                          std::hypot(offset.x, offset.y)};
    };
    return stops.empty() ? std::nullopt : std::optional{std::ranges::min(stops, {}, distance)};
}

void press_tab(const FocusStops& stops, bool backwards) {
    const auto from = focus_state.holder ? focus_state.holder : entrance(stops);
    if (from) {
        const bool moves_on = focus_state.holder || from->typing || (backwards && !from->preferred);
        give_focus(moves_on ? next_in_order(stops, *from, backwards) : from);
    }
}

bool press_arrow(const FocusStops& stops, const FocusStop& holder, ImVec2 way) {
    if (holder.kind == FocusKind::canvas) {
        focus_state.now.step = way;
    } else if (holder.kind == FocusKind::slider && way.x != 0) {
        focus_state.now.nudge = static_cast<int>(way.x);
    } else if (way.x != 0 ? holder.typing : holder.kind == FocusKind::text_with_list) {
        return false;
    } else {
        give_focus(neighbour(stops, holder, way));
    }
    return true;
}

bool work_holder(const FocusStops& stops, const FocusStop& holder, const KeyPress& key) {
    if (key.key == GLFW_KEY_ESCAPE && holder.depth == 0 && !holder.typing) {
        drop_focus();
        return true;
    }
    if (holder.kind == FocusKind::surface || (holder.kind == FocusKind::canvas && key.shift)) {
        return false;
    }
    if (const ImVec2 way = key.arrow(); way.x != 0 || way.y != 0) {
        return press_arrow(stops, holder, way);
    }
    const bool presses = key.key == GLFW_KEY_ENTER ||
                         (key.key == GLFW_KEY_SPACE && holder.kind != FocusKind::canvas);
    if (holder.typing || !presses) {
        return false;
    }
    (is_text(holder.kind) ? focus_state.now.arrived : focus_state.now.pressed) = !key.repeat;
    return true;
}

void draw_focus_ring(const Box& box, FocusKind kind) {
    const ImGuiWindow& window = *ImGui::GetCurrentWindow();
    const Box ring = box.shrunk(kind == FocusKind::row ? px(1) : -px(2));
    const ImRect within = window.OuterRectClipped;
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.PushClipRect(within.Min, within.Max);
    // What fills its pane is ringed on the inside.
    list.AddRect(
        {std::max(ring.min.x, within.Min.x + px(1)), std::max(ring.min.y, window.Pos.y + px(1))},
        {std::min(ring.max.x, within.Max.x - px(1)),
         std::min(ring.max.y, window.Pos.y + window.Size.y - px(1))},
        colour.text, px(7), 0, px(2));
    list.PopClipRect();
}

void scroll_into_view(const Box& box) {
    const ImGuiWindow& window = *ImGui::GetCurrentWindow();
    const float above = window.InnerRect.Min.y + px(36) - box.min.y;
    const float below = box.max.y + px(36) - window.InnerRect.Max.y;
    if ((above > 0) != (below > 0) && (window.Flags & ImGuiWindowFlags_NoScrollbar) == 0) {
        ImGui::SetScrollY(std::max(ImGui::GetScrollY() + (above > 0 ? -above : below), 0.0F));
        redraw_after(0);
    }
}

} // namespace

Focus take_focus(std::string_view name, FocusKind kind) {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    const FocusStop& stop = focus_state.stops.emplace_back(
        FocusStop{.id = ImGui::GetItemID(),
                  .window = context.CurrentWindow->ID,
                  .depth = context.BeginPopupStack.Size,
                  .box = last_item(),
                  .kind = kind,
                  .enabled = (context.CurrentItemFlags & ImGuiItemFlags_Disabled) == 0,
                  .typing = is_text(kind) && ImGui::IsItemActive()});
    if (!has_focus()) {
        return {};
    }
    if (focus_state.now.arrived) {
        scroll_into_view(stop.box);
    }
    draw_focus_ring(stop.box, kind);
    expose_value("focus", name);
    return {.held = true,
            .pressed = stop.enabled && focus_state.now.pressed,
            .nudge = stop.enabled ? focus_state.now.nudge : 0,
            .step = focus_state.now.step};
}

void prefer_focus() {
    focus_state.stops.back().preferred = true;
}

bool has_focus() {
    return focus_state.holder && focus_state.holder->id == ImGui::GetItemID();
}

void prepare_text_focus(const char* label) {
    if (focus_state.now.arrived && focus_state.holder &&
        focus_state.holder->id == ImGui::GetID(label)) {
        start_typing();
    }
}

void start_typing() {
    ImGui::SetKeyboardFocusHere();
    focus_state.frames_until_typing = 2;
}

bool typing_about_to_start() {
    return focus_state.frames_until_typing > 0;
}

void stop_typing() {
    ImGui::ClearActiveID();
}

void drop_focus() {
    focus_state.holder.reset();
    focus_state.openers.clear();
}

bool control_touched() {
    return ImGui::IsMouseClicked(ImGuiMouseButton_Left) || focus_state.now.pressed ||
           focus_state.now.nudge != 0;
}

bool steer_focus(const std::optional<KeyPress>& key) {
    FocusStops stops = std::exchange(focus_state.stops, {});
    const int depth = stops.empty() ? 0 : std::ranges::max(stops, {}, &FocusStop::depth).depth;
    std::erase_if(stops, [&](const FocusStop& stop) { return stop.depth < depth; });
    focus_state.now = {};
    focus_state.frames_until_typing = std::max(focus_state.frames_until_typing - 1, 0);
    if (ImGui::IsAnyMouseDown()) {
        drop_focus();
        return false;
    }
    follow_controls(stops);
    if (!key || key->control) {
        return false;
    }
    // In a popup the arrows have nothing else to do.
    const bool enters_popup =
        !focus_state.holder && depth > 0 && key->arrow().y != 0 && !is_text(entrance(stops)->kind);
    if (key->key == GLFW_KEY_TAB || enters_popup) {
        press_tab(stops, key->shift);
        return true;
    }
    return focus_state.holder && work_holder(stops, FocusStop{*focus_state.holder}, *key);
}

} // namespace tessera::ui

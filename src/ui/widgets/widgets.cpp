#include "ui/widgets/widgets.hpp"

#include "support/counts.hpp"
#include "support/error.hpp"
#include "support/soft_wrap.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/glossary.hpp"
#include "ui/widgets/widget_map.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace tessera::ui {
namespace {

float resolved_width(float width) {
    return std::max(1.0F, width == fill ? ImGui::GetContentRegionAvail().x : width);
}

bool invisible_button(std::string_view name, ImVec2 size) {
    const std::string id{name};
    ImGui::PushID(id.c_str());
    const bool clicked = ImGui::InvisibleButton("", size);
    ImGui::PopID();
    return clicked;
}

/// Whether the last widget has been pointed at or had the focus for a while, without being used.
bool rested_on() {
    constexpr double delay = 0.45;
    struct Rest {
        ImVec2 corner;
        double since = 0;
        int last_frame = 0;
        bool used = false;
    };
    static Rest pointer;
    static Rest keyboard;
    if (!has_focus() && !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) {
        return false;
    }
    Rest& rest = has_focus() ? keyboard : pointer;
    const ImVec2 corner = last_item().min;
    if (corner.x != rest.corner.x || corner.y != rest.corner.y ||
        ImGui::GetFrameCount() > rest.last_frame + 1) {
        // What a closing dialog uncovers was not pointed at.
        rest = {.corner = corner,
                .since = ImGui::GetTime(),
                .used = !has_focus() && input().trail.empty()};
    }
    rest.last_frame = ImGui::GetFrameCount();
    rest.used |= ImGui::IsAnyMouseDown() || control_touched();
    const double rested = ImGui::GetTime() - rest.since;
    if (rested < delay) {
        redraw_after(delay - rested);
    }
    return rested >= delay && !rest.used;
}

/// A colour as ImGui would dim it for a disabled widget.
ImU32 styled(ImU32 value) {
    return faded(value, ImGui::GetStyle().Alpha);
}

void draw_plate(const Box& box, ImU32 value) {
    fill_box(box, styled(value), ImGui::GetStyle().FrameRounding);
}

/// Draws an icon, a label or both, from `left` and centred between the top and bottom of `box`.
void draw_caption(const Box& box, float left, Icon icon, std::string_view label, ImU32 ink) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(box.min, box.max - ImVec2{px(2), 0}, true);
    if (!icon.drawing.empty()) {
        draw_icon(icon, {left + px(9), box.centre().y}, px(18), styled(ink));
        left += px(24);
    }
    draw_text({left, box.centre().y - ImGui::GetFontSize() / 2}, styled(ink), label);
    list.PopClipRect();
}

struct ButtonColours {
    ImU32 plate;
    ImU32 ink;
};

ButtonColours colours_of(const ButtonOptions& options, bool hovered) {
    if (options.primary) {
        return {hovered ? colour.accent_hovered : colour.accent, colour.on_accent};
    }
    if (options.selected) {
        return {faded(colour.accent, hovered ? 0.28F : 0.18F), colour.accent};
    }
    if (hovered) {
        return {colour.control_hovered, colour.text};
    }
    return {options.quiet ? 0 : colour.control, colour.text};
}

int grow_string(ImGuiInputTextCallbackData* data) {
    auto& value = *static_cast<std::string*>(data->UserData);
    value.resize(static_cast<std::size_t>(data->BufTextLen));
    data->Buf = value.data();
    return 0;
}

/// What a text area shows, and the width that its lines must fit.
struct WrappedField {
    std::string text;
    float width = 0;

    [[nodiscard]] WrappedText rewrap(const WrappedText& shown) const {
        return rewrapped(shown, [&](std::string_view line) { return text_size(line).x <= width; });
    }
};

/// Of the text area that has the keyboard.
TypingHistory typing_history;

/// -1 for undo, 1 for redo, and otherwise 0.
int history_step_pressed() {
    const KeyPress press = input().key.value_or(KeyPress{});
    if (!press.control || (press.key != GLFW_KEY_Z && press.key != GLFW_KEY_Y)) {
        return 0;
    }
    return press.key == GLFW_KEY_Z && !press.shift ? -1 : 1;
}

int grow_or_rewrap(ImGuiInputTextCallbackData* data) {
    auto& field = *static_cast<WrappedField*>(data->UserData);
    if (data->EventFlag == ImGuiInputTextFlags_CallbackResize) {
        field.text.resize(static_cast<std::size_t>(data->BufTextLen));
        data->Buf = field.text.data();
        return 0;
    }
    typing_history.note(unwrapped({data->Buf, static_cast<std::size_t>(data->CursorPos)}));
    if (const auto [words, cursor] = field.rewrap(typing_history.step(history_step_pressed()));
        words != data->Buf) {
        data->DeleteChars(0, data->BufTextLen);
        data->InsertChars(0, words.c_str());
        data->CursorPos = data->SelectionStart = data->SelectionEnd = static_cast<int>(cursor);
    }
    return 0;
}

/// A field that has the keyboard may hold its text as 16-bit characters, and then writes it back
/// without those that do not fit. If that is all that has happened, this undoes it.
void undo_narrowing(std::string& value, const std::string& before) {
    if (value == before) {
        return;
    }
    // It also reports the length that the text had before.
    value.resize(std::min(value.find('\0'), value.size()));
    std::vector<ImWchar> wide(before.size() + 1);
    ImTextStrFromUtf8(wide.data(), static_cast<int>(wide.size()), before.c_str(), nullptr);
    std::string narrowed(4 * wide.size(), '\0');
    narrowed.resize(static_cast<std::size_t>(
        ImTextStrToUtf8(narrowed.data(), static_cast<int>(narrowed.size()), wide.data(), nullptr)));
    if (value == narrowed) {
        value = before;
    }
}

TextEdit edit_text(std::string_view name, std::string& value, std::string_view hint, float width,
                   FocusKind kind, ImGuiInputTextFlags flags) {
    const std::string before = value;
    const std::string id = "##" + std::string{name};
    prepare_text_focus(id.c_str());
    ImGui::SetNextItemWidth(resolved_width(width));
    const bool entered = ImGui::InputTextWithHint(
        id.c_str(), std::string{hint}.c_str(), value.data(), value.capacity() + 1,
        flags | ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackResize,
        grow_string, &value);
    undo_narrowing(value, before);
    take_focus(name, kind);
    request_glyphs(value);
    expose(name, last_item(), value);
    return {.changed = value != before, .entered = entered, .active = ImGui::IsItemActive()};
}

} // namespace

float share_of_line(int count) {
    const float gaps = ImGui::GetStyle().ItemSpacing.x * static_cast<float>(count - 1);
    return std::floor((ImGui::GetContentRegionAvail().x - gaps) / static_cast<float>(count));
}

void text(std::string_view words, ImU32 ink) {
    const std::string whole{words};
    request_glyphs(words);
    ImGui::PushStyleColor(ImGuiCol_Text, ink);
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(whole.c_str());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
    expose("text", last_item(), words);
    explain_on_hover(words);
}

void text(std::string_view words, Font font, ImU32 ink) {
    const FontScope scope{font};
    text(words, ink);
}

void note(std::string_view words) {
    text(words, Font::small, colour.muted);
}

void error_text(std::string_view words) {
    if (!words.empty()) {
        text(words, Font::small, colour.problem);
        expose("error", last_item(), words);
    }
}

void heading(std::string_view words) {
    if (ImGui::GetCursorPosY() > ImGui::GetFrameHeight()) {
        ImGui::Dummy({0, px(2)});
    }
    text(words, Font::bold);
}

void fact(std::string_view label, std::string_view value) {
    ImGui::Dummy({resolved_width(fill), ImGui::GetFontSize()});
    const Box box = last_item();
    const float left =
        std::max(box.max.x - text_size(value).x - px(2), box.min.x + text_size(label).x + px(8));
    draw_caption(box, box.min.x, icons::none, label, colour.muted);
    draw_caption(box, left, icons::none, value, colour.text);
    expose(label, box, value);
    explain_on_hover(fmt::format("{} {}", label, value));
}

void explain_on_hover(std::string_view words) {
    if (ImGui::IsItemHovered()) {
        tooltip(explain_terms(words));
    }
}

void tooltip(std::string_view words, std::string_view shortcut) {
    if (words.empty() || !rested_on()) {
        return;
    }
    const FontScope font{Font::small};
    request_glyphs(words);
    expose_value("tooltip", words);
    if (has_focus()) {
        const ImVec2 screen = ImGui::GetIO().DisplaySize;
        const Box box = last_item();
        const ImVec2 pivot{box.min.x > screen.x - px(400) ? 1.0F : 0,
                           box.max.y > screen.y - px(120) ? 1.0F : 0};
        ImGui::SetNextWindowPos({pivot.x > 0 ? box.max.x : box.min.x,
                                 pivot.y > 0 ? box.min.y - px(8) : box.max.y + px(8)},
                                ImGuiCond_Always, pivot);
    }
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(7)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(6));
    ImGui::BeginTooltip();
    // A new tooltip is measured in its first frame and shown in its second.
    if (ImGui::IsWindowAppearing()) {
        redraw_after(0);
    }
    ImGui::PushTextWrapPos(px(300));
    ImGui::TextUnformatted(std::string{words}.c_str());
    ImGui::PopTextWrapPos();
    if (!shortcut.empty()) {
        ImGui::SameLine(0, px(12));
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(colour.accent), "%s",
                           std::string{shortcut}.c_str());
    }
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

void label_column(std::string_view label) {
    const float width =
        std::max(std::floor(ImGui::GetContentRegionAvail().x * 0.32F), text_size(label).x + px(8));
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    draw_caption(last_item(), last_item().min.x, icons::none, label, colour.muted);
    explain_on_hover(label);
    ImGui::SameLine(0, 0);
}

bool hit_area(std::string_view name, ImVec2 size, FocusKind kind) {
    const bool clicked = invisible_button(name, size);
    return take_focus(name, kind).pressed || clicked;
}

bool button(std::string_view label, const ButtonOptions& options) {
    const std::string_view name = options.name.empty() ? label : options.name;
    const std::string_view shown = options.icon_only ? "" : label;
    const float icon_width = shown.empty() ? px(18) : px(24);
    const float content = text_size(shown).x + (!options.icon.drawing.empty() ? icon_width : 0);
    const float natural = shown.empty() ? ImGui::GetFrameHeight() + px(2) : content + px(24);

    ImGui::BeginDisabled(!options.enabled);
    const bool clicked =
        hit_area(name, {options.width == 0 ? natural : resolved_width(options.width),
                        ImGui::GetFrameHeight()});
    const Box box = last_item();
    const auto [plate, ink] = colours_of(options, ImGui::IsItemHovered());
    draw_plate(box, plate);
    draw_caption(box, std::max(box.centre().x - content / 2, box.min.x + px(2)), options.icon,
                 shown, ink);
    ImGui::EndDisabled();

    const char* state = options.selected ? "on" : "off";
    expose(name, box, options.enabled ? state : "disabled");
    tooltip(options.tip.empty() && (options.icon_only || !options.shortcut.empty()) ? label
                                                                                    : options.tip,
            options.shortcut);
    return clicked;
}

bool icon_button(Icon icon, std::string_view label, ButtonOptions options) {
    options.icon = icon;
    options.quiet = true;
    options.icon_only = true;
    return button(label, options);
}

bool list_row(std::string_view label, bool selected, Icon icon) {
    const bool clicked =
        hit_area(label, {resolved_width(fill), ImGui::GetFrameHeight()}, FocusKind::row);
    if (selected) {
        prefer_focus();
    }
    const Box box = last_item();
    const auto [plate, ink] =
        colours_of({.selected = selected, .quiet = true}, ImGui::IsItemHovered());
    draw_plate(box, plate);
    draw_caption(box, box.min.x + px(8), icon, label, ink);
    expose(label, box, selected ? "on" : "off");
    return clicked;
}

bool toggle(std::string_view label, bool& value) {
    const bool clicked =
        hit_area(label, {resolved_width(fill), theme().touch ? ImGui::GetFrameHeight() : px(24)});
    value = value != clicked;
    const Box box = last_item();
    draw_caption(box, box.min.x, icons::none, label, colour.text);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Box pill = Box::around({box.max.x - px(17), box.centre().y}, {px(34), px(20)});
    const ImU32 off = ImGui::IsItemHovered() ? colour.control_hovered : colour.control;
    fill_box(pill, styled(value ? colour.accent : off), px(10));
    list.AddCircleFilled(pill.centre() + ImVec2{px(value ? 7 : -7), 0}, px(7),
                         styled(value ? colour.on_accent : colour.muted), 20);
    expose(label, box, value ? "on" : "off");
    return clicked;
}

bool segmented(std::span<const std::string_view> labels, const ListIndex& variable) {
    const int before = variable.value;
    int chosen = before;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(3), ImGui::GetStyle().ItemSpacing.y});
    const float width = share_of_line(static_cast<int>(labels.size()));
    for (int index = 0; const std::string_view label : labels) {
        if (index > 0) {
            ImGui::SameLine();
        }
        if (button(label, {.width = width, .selected = index == before})) {
            chosen = index;
        }
        ++index;
    }
    ImGui::PopStyleVar();
    variable.set(chosen);
    return chosen != before;
}

std::optional<std::string_view> page_tabs(std::span<const std::string_view> names,
                                          std::string_view open) {
    float spare = ImGui::GetContentRegionAvail().x;
    for (const std::string_view name : names) {
        spare -= text_size(name).x;
    }
    const float margin = std::floor(spare / static_cast<float>(2 * names.size()));
    std::optional<std::string_view> clicked;
    for (const std::string_view name : names) {
        if (hit_area(name, {text_size(name).x + 2 * margin, ImGui::GetFrameHeight() + px(4)})) {
            clicked = name;
        }
        Box box = last_item();
        expose(name, box, name == open ? "on" : "off");
        const ImU32 idle = ImGui::IsItemHovered() ? colour.text : colour.muted;
        const Box underline = box.cut_bottom(px(2));
        draw_caption(box, box.min.x + margin, icons::none, name,
                     name == open ? colour.accent : idle);
        fill_box(underline, name == open ? colour.accent : colour.line);
        ImGui::SameLine(0, 0);
    }
    ImGui::NewLine();
    return clicked;
}

bool choice(std::string_view label, std::span<const std::string_view> labels,
            const ListIndex& variable) {
    const int before = variable.value;
    int chosen = before;
    const std::string popup{label};
    const std::string_view current =
        chosen >= 0 && chosen < std::ssize(labels) ? labels[static_cast<std::size_t>(chosen)] : "";
    label_column(label);
    if (hit_area(label, {resolved_width(fill), ImGui::GetFrameHeight()})) {
        ImGui::OpenPopup(popup.c_str());
    }
    Box box = last_item();
    expose(label, box, current);
    draw_plate(box, colours_of({}, ImGui::IsItemHovered()).plate);
    const ImVec2 list_size{
        box.width(), std::min(px(320), static_cast<float>(labels.size()) * box.height() + px(12))};
    const bool below = box.max.y + list_size.y + px(8) < ImGui::GetIO().DisplaySize.y;
    ImGui::SetNextWindowPos(
        {box.min.x, below ? box.max.y + px(4) : box.min.y - list_size.y - px(4)});
    ImGui::SetNextWindowSize(list_size);
    draw_icon(icons::down, box.cut_right(px(26)).centre(), px(14), styled(colour.muted));
    draw_caption(box, box.min.x + px(10), icons::none, current, colour.text);

    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(6), px(6)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    if (ImGui::BeginPopup(popup.c_str())) {
        for (int index = 0; const std::string_view option : labels) {
            if (list_row(option, index == before)) {
                chosen = index;
                ImGui::CloseCurrentPopup();
            }
            ++index;
        }
        if (input().key && input().key->key == GLFW_KEY_ESCAPE) {
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }
    ImGui::PopStyleVar(2);
    variable.set(chosen);
    return chosen != before;
}

bool track(std::string_view name, double& fraction, float width, double step) {
    invisible_button(name, {resolved_width(width), ImGui::GetFrameHeight()});
    const int nudge = take_focus(name, FocusKind::slider).nudge;
    fraction = std::clamp(fraction + nudge * step, 0.0, 1.0);
    const Box box = last_item();
    const float left = box.min.x + px(7);
    const float length = std::max(1.0F, box.width() - px(14));
    const bool dragged = ImGui::IsItemActive() && ImGui::IsMousePosValid() &&
                         (ImGui::IsItemActivated() || !input().trail.empty());
    if (dragged) {
        fraction = std::clamp((ImGui::GetMousePos().x - left) / length, 0.0F, 1.0F);
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 handle{left + length * static_cast<float>(fraction), box.centre().y};
    const Box rail = Box::around(box.centre(), {length, px(4)});
    fill_box(rail, styled(colour.control_hovered), px(2));
    list.AddRectFilled(rail.min, {handle.x, rail.max.y}, styled(colour.accent), px(2));
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    list.AddCircleFilled(handle, px(lit ? 8 : 7), styled(colour.text), 20);
    expose(name, box);
    return dragged || nudge != 0;
}

bool notched_track(std::string_view name, int& value, int low, int high, float width) {
    const double step = 1.0 / std::max(high - low, 1);
    double fraction = std::clamp((value - low) * step, 0.0, 1.0);
    const bool moved = track(name, fraction, width, step);
    const int notch = low + static_cast<int>(std::lround(fraction * (high - low)));
    return moved && std::exchange(value, notch) != notch;
}

bool slider(std::string_view label, int& value, int low, int high, std::string_view shown) {
    const std::string caption = shown.empty() ? std::to_string(value) : std::string{shown};
    // The track keeps its length while the value changes, or it would slip under the pointer.
    const float room = px(shown.empty() ? 36 : 64);
    ImGui::BeginGroup();
    label_column(label);
    const bool changed =
        notched_track(label, value, low, high, ImGui::GetContentRegionAvail().x - room);
    ImGui::SameLine(0, 0);
    ImGui::Dummy({room, ImGui::GetFrameHeight()});
    const FontScope font{text_size(caption).x < room - px(2) ? Font::body : Font::small};
    draw_caption(last_item(), last_item().max.x - text_size(caption).x - px(2), icons::none,
                 caption, colour.text);
    ImGui::EndGroup();
    return changed;
}

void progress_bar(double fraction) {
    ImGui::Dummy({resolved_width(fill), px(6)});
    Box box = last_item();
    draw_plate(box, colour.control);
    box.cut_right(box.width() * static_cast<float>(1 - std::clamp(fraction, 0.0, 1.0)));
    draw_plate(box, colour.accent);
    redraw_after(0.05);
}

TextEdit text_field(std::string_view name, std::string& value, std::string_view hint, float width,
                    FocusKind kind) {
    return edit_text(name, value, hint, width, kind, 0);
}

void text_area(std::string_view name, std::string& value, float height, bool wraps) {
    const ImGuiStyle& style = ImGui::GetStyle();
    WrappedField field{value,
                       resolved_width(fill) - style.ScrollbarSize - 3 * style.FramePadding.x};
    if (wraps) {
        field.text = field.rewrap({value}).text;
    }
    const std::string before = field.text;
    const std::string id = "##" + std::string{name};
    prepare_text_focus(id.c_str());
    if (wraps && ImGui::GetActiveID() != ImGui::GetID(id.c_str())) {
        typing_history = {};
    }
    constexpr ImGuiInputTextFlags wrapping =
        ImGuiInputTextFlags_CallbackAlways | ImGuiInputTextFlags_NoUndoRedo;
    ImGui::InputTextMultiline(
        id.c_str(), field.text.data(), field.text.capacity() + 1, {resolved_width(fill), height},
        ImGuiInputTextFlags_CallbackResize | (wraps ? wrapping : 0), grow_or_rewrap, &field);
    undo_narrowing(field.text, before);
    if (field.text != before) {
        value = wraps ? unwrapped({field.text}).text : field.text;
    }
    take_focus(name, FocusKind::text_with_list);
    request_glyphs(value);
    expose(name, last_item(), value);
}

bool number_field(std::string_view label, std::int64_t& value, std::int64_t low, std::int64_t high,
                  bool* entered) {
    // Only one field has the keyboard at a time.
    static struct {
        ImGuiID field = 0;
        std::string text;
    } typing;
    const std::int64_t before = value;
    label_column(label);
    const ImGuiID id = ImGui::GetID(label.data(), label.data() + label.size());
    std::string shown = typing.field == id ? typing.text : std::to_string(value);
    const TextEdit edit =
        edit_text(label, shown, {}, fill, FocusKind::text, ImGuiInputTextFlags_AutoSelectAll);
    if (edit.active) {
        typing = {id, shown};
    } else if (typing.field == id) {
        typing = {};
    }
    if (edit.active || edit.entered) {
        try {
            value = parse_count(shown, low, high);
            if (entered != nullptr) {
                *entered = edit.entered;
            }
        } catch (const InputError&) {
            note(fmt::format("Still {}. Type a number from {} to {}.", with_commas(value), low,
                             high < 1'000'000 ? with_commas(high)
                                              : in_words(static_cast<double>(high))));
        }
    }
    return value != before;
}

} // namespace tessera::ui

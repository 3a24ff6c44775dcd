#include "ui/life/rule/rule_controls.hpp"

#include "rules/isotropic.hpp"
#include "rules/rule_editing.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cmath>

namespace tessera::ui {
namespace {

/// One half of a rule.
struct Fate {
    bool alive;
    std::string_view name;
    std::string_view outcome;
};

constexpr std::array fates{Fate{false, "Birth", "A dead cell comes to life"},
                           Fate{true, "Survive", "A live cell stays alive"}};

/// Sets buttons close together until the end of the scope.
class TightRow {
public:
    TightRow() { ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(3), px(6)}); }
    ~TightRow() { ImGui::PopStyleVar(); }
    TightRow(const TightRow&) = delete;
    TightRow& operator=(const TightRow&) = delete;
};

void fate_heading(const Fate& fate) {
    heading(fate.name);
    ImGui::SameLine(0, px(5));
    text("with this many neighbours", colour.muted);
}

/// A bar along the bottom of the last button, for a count that holds in only some shapes.
void draw_share(double share) {
    const Box bar = last_item().shrunk(px(4)).cut_bottom(px(2));
    const float filled = std::max(px(2), bar.width() * static_cast<float>(share));
    fill_box(bar, faded(colour.accent, 0.25F));
    fill_box(Box::at(bar.min, {filled, bar.height()}), colour.accent);
}

std::string count_tip(const Fate& fate, int count, bool partly) {
    return fmt::format("{} with exactly {} live neighbour{}{}", fate.outcome, count,
                       count == 1 ? "" : "s", partly ? ", in some of their shapes" : "");
}

/// Draws a cell with its neighbours, and the shape's letter, on the last button.
void draw_shape(const NeighbourShape& shape, Neighbourhood neighbourhood, bool alive, bool on) {
    Box tile = last_item();
    const Box caption = tile.cut_bottom(px(17));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImU32 ink = on ? colour.accent : colour.muted;
    const bool hexagonal = neighbourhood == Neighbourhood::hexagonal;
    const ImVec2 middle{std::floor(tile.centre().x), std::floor(tile.centre().y + px(2))};
    for_each_point({-1, -1, 3, 3}, [&](Point cell) {
        const Block bit = block_bit(static_cast<int>(cell.x), static_cast<int>(cell.y));
        if ((bit & (neighbour_bits(neighbourhood) | centre_bit)) == 0) {
            return;
        }
        const bool lit = (shape.blocks.front() & bit) != 0;
        const ImU32 shade = bit == centre_bit && alive ? colour.text : faded(ink, lit ? 1 : 0.16F);
        const ImVec2 offset{static_cast<float>(cell.x), static_cast<float>(cell.y)};
        if (hexagonal) {
            const ImVec2 slanted{offset.x - offset.y / 2, offset.y * 0.87F};
            list.AddCircleFilled(middle + slanted * px(9), px(4), shade, 16);
        } else {
            fill_box(Box::around(middle + offset * px(8), {px(6), px(6)}), shade);
        }
    });
    const FontScope font{Font::small};
    const std::string_view letter{&shape.letter, 1};
    draw_text(caption.centre() - text_size(letter) * 0.5F - ImVec2{0, px(1)}, ink, letter);
}

bool shape_tiles(BlockRule& rule, const Fate& fate, int count) {
    constexpr int tiles_in_line = 7;
    note(fate.outcome);
    const TightRow tight;
    const float width = share_of_line(tiles_in_line);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, px(16)});
    bool changed = false;
    int tiles = 0;
    for (const NeighbourShape& shape : shapes_of(rule.neighbourhood)) {
        if (shape.count != count) {
            continue;
        }
        if (tiles++ % tiles_in_line > 0) {
            ImGui::SameLine();
        }
        const bool on = shape.lives_in(rule, fate.alive);
        const std::string name = fmt::format("{} {}{}", fate.name, count, shape.letter);
        if (button("", {.width = width, .selected = on, .name = name})) {
            shape.set_in(rule, fate.alive, !on);
            changed = true;
        }
        draw_shape(shape, rule.neighbourhood, fate.alive, on);
    }
    ImGui::PopStyleVar();
    return changed;
}

/// Both ends stay within `room`, and one pushes the other.
bool interval_sliders(Interval& counts, const Interval& room, int most) {
    const Interval before = counts;
    if (slider("From", counts.low, 0, most)) {
        counts.low = std::clamp(counts.low, room.low, room.high);
        counts.high = std::max(counts.high, counts.low);
    }
    if (slider("To", counts.high, 0, most)) {
        counts.high = std::clamp(counts.high, room.low, room.high);
        counts.low = std::min(counts.low, counts.high);
    }
    return counts != before;
}

bool fate_sliders(std::vector<Interval>& intervals, const Fate& fate, int most) {
    constexpr std::size_t most_shown = 3;
    fate_heading(fate);
    tooltip("The cell itself is left out here. A rule's text that has M1 counts it too.");
    if (intervals.empty() && button("Never. Choose some counts", {.width = fill})) {
        intervals.push_back({most / 4, most / 2});
        return true;
    }
    bool changed = false;
    for (std::size_t index = 0; index < std::min(intervals.size(), most_shown); ++index) {
        const int least = fate.alive ? 0 : std::min(intervals[index].low, 1);
        const Interval room{index > 0 ? intervals[index - 1].high + 2 : least,
                            index + 1 < intervals.size() ? intervals[index + 1].low - 2 : most};
        ImGui::PushID(static_cast<int>(index));
        changed |= interval_sliders(intervals[index], room, most);
        ImGui::PopID();
    }
    if (intervals.size() > most_shown) {
        note("The further counts can be changed in the rule's text.");
    }
    return changed;
}

using tessera::share_of_count;
double share_of_count(const RangeRule& rule, bool alive, int count) {
    return rule.lives(alive, count) ? 1 : 0;
}

template <class Counting>
bool toggles_up_to(int most, Counting& rule, bool may_have_b0) {
    const Counting before = rule;
    const int in_line = most < 10 ? most + 1 : most / 2 + 1;
    for (const Fate& fate : fates) {
        fate_heading(fate);
        const TightRow tight;
        for (int count = 0; count <= most; ++count) {
            if (count % in_line > 0) {
                ImGui::SameLine();
            }
            const double share = share_of_count(rule, fate.alive, count);
            const bool partly = share > 0 && share < 1;
            const bool allowed = count > 0 || fate.alive || may_have_b0;
            if (button(std::to_string(count),
                       {.tip = allowed ? count_tip(fate, count, partly)
                                       : "Only a rule of two states can have births from nothing",
                        .width = share_of_line(in_line - count % in_line),
                        .enabled = allowed,
                        .selected = share > 0,
                        .name = fmt::format("{} {}", fate.name, count)})) {
                rule = with_count(rule, fate.alive, count, share < 1);
            }
            if (partly) {
                draw_share(share);
            }
        }
    }
    return rule != before;
}

/// A block, an arrow, and what it becomes. Gives the bit of the cell that is clicked, or 0.
unsigned block_tile(unsigned block, unsigned becomes, float width) {
    const float small = px(8);
    const float large = std::min(px(theme().touch ? 41 : 18), (width - px(37)) / 2);
    const ImVec2 corner = ImGui::GetCursorScreenPos() + ImVec2{px(5), px(4)};
    ImGui::BeginGroup();
    ImGui::Dummy({width, 2 * large + px(7)});
    fill_box(last_item(), faded(colour.control, 0.6F), px(5));
    draw_icon(icons::right, corner + ImVec2{2 * small + px(6), large}, px(11), colour.muted);
    unsigned clicked = 0;
    for_each_point({0, 0, 2, 2}, [&](Point cell) {
        const unsigned bit = MargolusRule::bit_at(cell);
        const ImVec2 at{static_cast<float>(cell.x), static_cast<float>(cell.y)};
        fill_box(
            Box::at(corner + ImVec2{0, large - small} + at * small, {small - px(1), small - px(1)}),
            faded(colour.text, (block & bit) != 0 ? 0.9F : 0.14F), px(1));
        ImGui::SetCursorScreenPos(corner + ImVec2{2 * small + px(13), 0} + at * large);
        const std::string name = fmt::format("Block {} cell {}", block, bit);
        const bool alive = (becomes & bit) != 0;
        clicked |= hit_area(name, {large - px(1), large - px(1)}) ? bit : 0;
        expose(name, last_item(), alive ? "on" : "off");
        const float hover = ImGui::IsItemHovered() ? 0.2F : 0;
        fill_box(last_item(),
                 alive ? faded(colour.accent, 1 - hover) : faded(colour.text, 0.14F + hover),
                 px(3));
    });
    ImGui::EndGroup();
    return clicked;
}

} // namespace

bool count_toggles(BlockRule& rule, bool may_have_b0) {
    return toggles_up_to(std::popcount(neighbour_bits(rule.neighbourhood)), rule, may_have_b0);
}

bool count_toggles(RangeRule& rule, bool may_have_b0) {
    return toggles_up_to(rule.neighbour_count(), rule, may_have_b0);
}

bool block_toggles(MargolusRule& rule) {
    // Each line has blocks that turn into one another, as far as there are four.
    constexpr std::array<unsigned, 16> order{1, 2, 8, 4, 3, 10, 12, 5, 7, 11, 14, 13, 6, 9, 0, 15};
    const int in_line = theme().touch ? 2 : 4;
    heading("Each block becomes");
    const TightRow tight;
    const float width = share_of_line(in_line);
    const MargolusRule before = rule;
    for (int tiles = 0; const unsigned block : order) {
        if (tiles++ % in_line > 0) {
            ImGui::SameLine();
        }
        if (const unsigned bit = block_tile(block, before.becomes.at(block), width); bit != 0) {
            rule = with_cell_toggled(rule, block, bit);
        }
    }
    return rule != before;
}

bool shape_toggles(BlockRule& rule, int& count) {
    constexpr auto numerals = std::to_array<std::string_view>({"1", "2", "3", "4", "5", "6", "7"});
    // Other counts can be arranged in only one way.
    const Interval counts =
        rule.neighbourhood == Neighbourhood::hexagonal ? Interval{2, 4} : Interval{1, 7};
    int chosen = std::clamp(count, counts.low, counts.high) - counts.low;
    note("The shapes of this many neighbours, turned or mirrored in any way:");
    segmented({numerals.begin() + counts.low - 1, numerals.begin() + counts.high}, chosen);
    count = counts.low + chosen;
    bool changed = false;
    for (const Fate& fate : fates) {
        changed |= shape_tiles(rule, fate, count);
    }
    return changed;
}

bool count_sliders(RangeRule& rule) {
    bool changed = false;
    for (const Fate& fate : fates) {
        ImGui::PushID(fate.alive ? 1 : 0);
        changed |=
            fate_sliders(fate.alive ? rule.survival : rule.birth, fate, rule.neighbour_count());
        ImGui::PopID();
    }
    return changed;
}

} // namespace tessera::ui

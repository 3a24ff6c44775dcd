#include "automaton/state_styles.hpp"

#include "automaton/table/rule_table.hpp"

#include <span>

namespace tessera {
namespace {

struct NamedColour {
    const char* name;
    Rgb colour;
};

// From state 1. The hues are those that people know from Golly and LifeViewer, and speak of.
constexpr auto super_states = std::to_array<NamedColour>({
    {"alive", 0x5CF08A},
    {"was alive", 0x1E3A9E},
    {"marked, alive", 0xFFFFFF},
    {"marked, dead", 0xE5484D},
    {"alive from the start", 0xFFE14D},
    {"wall", 0x6E7485},
    {"alive on a trail stop", 0xFF6EB4},
    {"trail stop", 0x7A35B8},
    {"alive, second trail", 0x4DB8FF},
    {"second trail", 0x31507A},
    {"alive, third trail", 0x3EE6D2},
    {"third trail", 0x14635E},
    {"alive, white", 0xF2F2F2},
    {"vanishing label", 0xFF6347},
    {"alive, salmon", 0xFA9080},
    {"removable label", 0xD97792},
    {"alive, orange", 0xFFA524},
    {"first cycling label", 0xE8D2A6},
    {"alive, cyan", 0x20F0FF},
    {"second cycling label", 0xB4B8C0},
    {"alive, lime", 0xB8E640},
    {"third cycling label", 0xFFC0CB},
    {"alive, green", 0x20FF60},
    {"hidden label", 0x151B30},
    {"alive, magenta", 0xFF2E8E},
});
constexpr auto investigator_states = std::to_array<NamedColour>({
    {"alive", 0x5CF08A},
    {"killer, on", 0x20E0F0},
    {"killer, off", 0xE5484D},
    {"always on", 0xFFFFFF},
    {"always off", 0x4E5463},
    {"blinking killer, on", 0xF040E0},
    {"blinking killer, off", 0x62207A},
    {"egg, on", 0xFFF04D},
    {"egg, off", 0xB8962A},
    {"blinker, on", 0x30B050},
    {"blinker, off", 0x175A2C},
    {"blinking egg, on", 0xFF9A2E},
    {"blinking egg, off", 0x9C5414},
    {"inverter", 0x3A62F0},
    {"catalyst", 0xC4C8D0},
    {"killing catalyst", 0x848A98},
    {"on for births", 0xFFA0C8},
    {"on for survival", 0x8C2A70},
    {"blinking, on for births", 0x5AA8B0},
    {"blinking, on for survival", 0x1C5C66},
});

StateStyle style_from(std::span<const NamedColour> states) {
    StateStyle style{.names = {{0, "dead"}}};
    for (int state = 1; const auto& [name, colour] : states) {
        style.names[state] = name;
        style.colours[state++] = colour;
    }
    return style;
}

} // namespace

const StateStyle& style_of(const Rule& rule) {
    // In the order of Marking.
    static const std::array styles{StateStyle{},
                                   style_from(std::span{super_states}.first(marks::wall)),
                                   style_from(super_states), style_from(investigator_states)};
    return rule.table ? rule.table->style() : styles.at(static_cast<std::size_t>(rule.marking));
}

std::string state_name(const Rule& rule, State state) {
    const std::map<int, std::string>& names = style_of(rule).names;
    if (const auto found = names.find(state); found != names.end()) {
        return found->second;
    }
    if (state == 0) {
        return "empty";
    }
    if (rule.follows_transition() || rule.margolus) {
        return state == 1 ? "alive" : "fading";
    }
    return "state " + std::to_string(state);
}

} // namespace tessera

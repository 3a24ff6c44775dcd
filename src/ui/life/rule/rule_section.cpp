#include "automaton/table/rule_table.hpp"
#include "formats/rule_search.hpp"
#include "rules/lively_rule.hpp"
#include "rules/presets.hpp"
#include "rules/rule_editing.hpp"
#include "rules/rule_sentence.hpp"
#include "rules/rule_text.hpp"
#include "ui/life/rule/preset_menu.hpp"
#include "ui/life/rule/rule_controls.hpp"
#include "ui/life/rule/state_picker.hpp"
#include "ui/life/sections.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"
#include "workspace/gallery_item.hpp"

#include <array>
#include <random>

namespace tessera::ui {
namespace {

/// Those of Neighbourhood, then those of RangeShape. The last two can only be typed.
constexpr auto neighbourhood_names = std::to_array<std::string_view>(
    {"Square of 8", "Hexagon of 6", "Cross of 4", "Wide square", "Wide diamond", "Wide circle",
     "Smaller circle", "Plus", "Saltire", "Star", "Hash", "Checkerboard", "Aligned checkerboard",
     "Wide hexagon", "Asterisk", "Tripod", "Gaussian", "Custom", "Weighted"});
constexpr int first_wide_neighbourhood = 3;

int neighbourhood_index(const Rule& rule) {
    const auto* wide = std::get_if<RangeRule>(&rule.transition);
    return wide != nullptr ? first_wide_neighbourhood + static_cast<int>(wide->shape)
                           : static_cast<int>(std::get<BlockRule>(rule.transition).neighbourhood);
}

/// Counts do not carry over between near and wide rules, so those begin as Life and as Bosco's.
Rule in_neighbourhood(const Rule& rule, int index) {
    const bool wide = index >= first_wide_neighbourhood;
    const bool was_wide = std::holds_alternative<RangeRule>(rule.transition);
    const Rule from = wide == was_wide ? rule : parse_rule(wide ? "Bosco" : "Life").rule;
    if (wide) {
        return {with_area(std::get<RangeRule>(from.transition), from.range(),
                          static_cast<RangeShape>(index - first_wide_neighbourhood)),
                rule.states};
    }
    return {
        with_neighbourhood(std::get<BlockRule>(from.transition), static_cast<Neighbourhood>(index)),
        rule.states};
}

/// Empty if the rule cannot have that marking.
std::optional<Rule> marked(const Rule& rule, Marking marking) try {
    return with_marking(rule, marking);
} catch (const InputError&) {
    return std::nullopt;
}

bool states_slider(int& states) {
    // Most rules of interest have few states, so those get most of the track.
    constexpr std::array notches{2,  3,  4,  5,  6,  7,  8,  9,   10,
                                 12, 16, 20, 25, 32, 48, 64, 128, max_states};
    auto notch = static_cast<int>(std::ranges::lower_bound(notches, states) - notches.begin());
    const bool changed = slider("States", notch, 0, notches.size() - 1, std::to_string(states));
    tooltip("With more than two, a cell fades through the further states before it is dead");
    states = changed ? notches.at(static_cast<std::size_t>(notch)) : states;
    return changed;
}

class RuleSection final : public Section {
public:
    explicit RuleSection(Workspace& workspace) : workspace_{workspace} {}

    std::string_view name() const override { return "Rule"; }

    void draw() override {
        // A copy, because a control may change the workspace's rule halfway through the page.
        const Rule rule = workspace_.status().rule;
        if (control_touched()) {
            drag_ = {workspace_.simulation().new_gesture(), rule};
        }
        if (rule != shown_) {
            take_up(rule);
        }
        draw_presets(rule);
        draw_text_field(rule);
        if (!rule.follows_transition()) {
            draw_state_picker(rule);
        }
        if (rule.table) {
            return;
        }
        const int states = rule.marking == Marking::none ? rule.states : 2;
        std::visit([&](const auto& transition) { draw_counts(transition, states); },
                   rule.transition);
        note(rule_sentence(rule));
        draw_family(rule);
        draw_marking(rule);
        if (const auto* near = std::get_if<BlockRule>(&rule.transition)) {
            draw_shapes(*near, states);
        }
    }

    void on_command(Command command) override {
        if (const Rule rule = workspace_.status().rule; command == Command::marks) {
            workspace_.notices().attempt([&] {
                workspace_.set_rule(with_marking(
                    rule, rule.marking == Marking::none ? Marking::history : Marking::none));
            });
        }
    }

private:
    /// The rule has changed, here or elsewhere.
    void take_up(const Rule& rule) {
        shown_ = rule;
        spelling_ = typed_ = to_string(rule);
        error_.clear();
        const auto* near = std::get_if<BlockRule>(&rule.transition);
        shapes_open_ = shapes_open_ || (near != nullptr && !rule.table && !near->totals());
    }

    /// The marks stay, if the new rule can have them.
    void change(const Rule& rule) {
        const Marking marking = workspace_.status().rule.marking;
        workspace_.set_rule(marking != Marking::none ? marked(rule, marking).value_or(rule) : rule,
                            drag_.gesture);
    }

    void show_off(const Rule& rule) {
        Pattern pattern = start_for(rule, random_.next());
        showcase_ = pattern.description;
        workspace_.start({std::move(pattern)});
        workspace_.set_running(true);
    }

    /// The user's own grid goes on under the new rule, but one showcase gives way to the next.
    void try_out(const Rule& rule) {
        if (*workspace_.status().description == showcase_) {
            show_off(rule);
        } else {
            change(rule);
        }
    }

    void draw_presets(const Rule& rule) {
        workspace_.notices().attempt([&] {
            if (const std::optional<Rule> chosen =
                    presets_.draw(rule, *workspace_.settings().style.palette)) {
                try_out(*chosen);
            }
        });
        const float width = share_of_line(2);
        if (button("Show me", {.icon = Icon::play,
                               .tip = "Run this rule on a fresh grid that suits it. Undo brings "
                                      "your cells back.",
                               .width = width})) {
            show_off(rule);
        }
        ImGui::SameLine();
        if (button("Random rule",
                   {.icon = Icon::dice, .tip = "Invent a rule of the same kind", .width = width})) {
            try_out(lively_rule_like(rule, random_));
        }
    }

    void apply_typed() {
        try {
            const RuleText parsed = find_typed_rule(typed_);
            const Gesture gesture = workspace_.simulation().new_gesture();
            workspace_.set_rule(parsed.rule, gesture);
            if (parsed.grid) {
                workspace_.set_grid(*parsed.grid, false, gesture);
            }
            take_up(parsed.rule);
        } catch (const InputError& error) {
            error_ = error.what();
        }
    }

    void draw_text_field(const Rule& rule) {
        const TextEdit edit = text_field("Rule text", typed_, "A rule or its name, such as B3/S23");
        if (edit.entered) {
            apply_typed();
        } else if (edit.changed) {
            error_.clear();
        }
        // Two lines are always set aside, so that the toggles stay put while they are clicked.
        const FontScope font{Font::small};
        const float below = ImGui::GetCursorPosY() + 2 * ImGui::GetFontSize() + px(4);
        if (!error_.empty()) {
            error_text(error_);
        } else if (typed_ != spelling_) {
            note("Press Enter to use this rule.");
        } else if (const Preset* preset = find_preset(rule)) {
            note(preset->description);
        } else if (rule.table) {
            note(rule_sentence(rule) + " Paste a new version to change it.");
        } else {
            note("A change applies at once, even while the grid is running.");
        }
        ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY() - px(4), below));
    }

    void draw_counts(BlockRule near, int states) {
        if (count_toggles(near, states == 2)) {
            change({near, states});
        }
    }

    void draw_counts(RangeRule wide, int states) {
        if (count_sliders(wide)) {
            change({wide, states});
        }
    }

    void draw_family(const Rule& rule) {
        ImGui::Dummy({0, px(2)});
        const int present = neighbourhood_index(rule);
        const auto offered =
            std::max(neighbourhood_names.size() - 2, static_cast<std::size_t>(present) + 1);
        if (int index = present;
            choice("Neighbours", std::span{neighbourhood_names}.first(offered), index) &&
            index + 2 < std::ssize(neighbourhood_names)) {
            change(in_neighbourhood(rule.marking == Marking::none ? rule : Rule{rule.transition},
                                    index));
        }
        // Scaling from where the drag began keeps rounding errors from piling up.
        const auto* wide = std::get_if<RangeRule>(&drag_.rule.transition);
        constexpr int largest_fast_range = 10;
        if (int range = rule.range();
            present >= first_wide_neighbourhood && present + 2 < std::ssize(neighbourhood_names) &&
            slider("Range", range, 1, largest_fast_range) && wide != nullptr) {
            change({with_area(*wide, range, wide->shape), rule.states});
        }
        if (int states = rule.states; rule.marking == Marking::none && states_slider(states)) {
            change(with_states(drag_.rule, states));
        }
        if (rule.follows_transition() && rule.states > 2) {
            draw_state_picker(rule);
        }
    }

    void draw_state_picker(const Rule& rule) {
        state_picker(workspace_.editor().pen.state, rule, *workspace_.settings().style.palette);
    }

    void draw_marking(const Rule& rule) {
        // In the order of Marking.
        constexpr auto names =
            std::to_array<std::string_view>({"None", "History", "Super", "Investigator"});
        if (!marked(rule, Marking::history)) {
            return;
        }
        if (auto index = static_cast<int>(rule.marking); choice("Marks", names, index)) {
            workspace_.set_rule(with_marking(rule, static_cast<Marking>(index)));
        }
        tooltip("More states over the same rule, to leave trails and to mark cells",
                keys_of(Command::marks));
    }

    void draw_shapes(BlockRule near, int states) {
        if (near.neighbourhood == Neighbourhood::von_neumann) {
            return;
        }
        const bool toggled = toggle("Neighbourhood shapes", shapes_open_);
        tooltip("Let it matter where the neighbours are, and not only how many");
        if (shapes_open_ && shape_toggles(near, shape_count_)) {
            change({near, states});
        }
        if (toggled) {
            ImGui::SetScrollHereY(1);
        }
    }

    /// What one press of the mouse button or a key changes is undone in one step.
    struct Drag {
        Gesture gesture = lone_gesture;
        /// As it was at the press.
        Rule rule;
    };

    Workspace& workspace_;
    Random random_{std::random_device{}()};
    Drag drag_;
    PresetMenu presets_;
    /// Of the grid that show_off last started.
    std::optional<Description> showcase_;

    std::optional<Rule> shown_;
    std::string spelling_;
    std::string typed_;
    std::string error_;
    bool shapes_open_ = false;
    int shape_count_ = 2;
};

} // namespace

std::unique_ptr<Section> make_rule_section(LifeContext context) {
    return std::make_unique<RuleSection>(context.workspace);
}

} // namespace tessera::ui

#include "analysis/without_marks.hpp"
#include "automaton/family.hpp"
#include "automaton/table/rule_table.hpp"
#include "rules/formulas/partitioned.hpp"
#include "rules/formulas/wolfram.hpp"
#include "rules/reversal.hpp"
#include "rules/rule_sentence.hpp"
#include "ui/life/building/state_tools.hpp"
#include "ui/life/building/table_pane.hpp"
#include "ui/life/rule/formula_controls.hpp"
#include "ui/life/rule/preset_menu.hpp"
#include "ui/life/rule/rule_controls.hpp"
#include "ui/life/rule/state_picker.hpp"
#include "ui/life/sections.hpp"
#include "ui/widgets/widgets.hpp"
#include "workspace/explorer/nearby_rules.hpp"

#include <array>

namespace tessera::ui {
namespace {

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
    explicit RuleSection(LifeContext life) : life_{life} {
        life.actions[Command::edit_table] = [this] { table_.open(); };
        life.actions[Command::marks] = [this] {
            const bool plain = workspace_.status().rule.marking == Marking::none;
            editor_.set_marking(plain ? Marking::history : Marking::none);
        };
    }

    std::string_view name() const override { return "Rule"; }

    void draw() override {
        // A copy, because a control may change the workspace's rule halfway through the page.
        const Rule rule = workspace_.status().rule;
        const Rule plain = without_marks(rule);
        const auto* near = rule.table ? nullptr : family_as<BlockRule>(plain);
        if (control_touched()) {
            editor_.begin_gesture();
        }
        shapes_open_ |= editor_.update() && near != nullptr && !near->totals();
        draw_presets(rule);
        draw_text_field(rule);
        draw_reversal(rule);
        if (rule.table && !rule.table->text().empty() &&
            button("Show the table", {.icon = icons::file,
                                      .tip = "Read it and edit it beside the cells",
                                      .shortcut = keys_of(Command::edit_table),
                                      .width = fill})) {
            table_.open();
        }
        if (draw_formula(rule)) {
            return;
        }
        if (rule.alternate) {
            note(rule_sentence(rule));
        }
        if ((!rule.follows_transition() && !rule.margolus) || (rule.alternate && rule.states > 2)) {
            draw_state_picker(rule);
        }
        if (rule.table || rule.alternate) {
            return;
        }
        draw_counts(plain);
        note(rule_sentence(rule));
        draw_family(rule);
        draw_marking(rule);
        if (near != nullptr) {
            draw_shapes(*near, plain.states);
        }
    }

    void draw_beside_cells(Box& area) override { table_.draw(area); }

private:
    void draw_presets(const Rule& rule) {
        presets_.draw(rule, *workspace_.settings().style.palette, editor_);
        const float width = share_of_line(2);
        if (button("Show me", {.icon = icons::play,
                               .tip = "Run this rule on a fresh grid that suits it. Undo brings "
                                      "your cells back.",
                               .width = width})) {
            editor_.show_off(rule);
        }
        ImGui::SameLine();
        if (button(
                "Random rule",
                {.icon = icons::dice, .tip = "Invent a rule of the same kind", .width = width})) {
            editor_.try_random();
        }
        if (explorable(rule) &&
            button("Explore nearby rules", {.icon = icons::search,
                                            .tip = "Watch every rule that is one change away",
                                            .shortcut = keys_of(Command::explore_rules),
                                            .width = fill})) {
            life_.requests.push_back(Command::explore_rules);
        }
    }

    void draw_text_field(const Rule& rule) {
        const TextEdit edit =
            text_field("Rule text", editor_.typed, "A rule or its name, such as B3/S23");
        if (edit.entered) {
            editor_.apply_typed();
        } else if (edit.changed) {
            editor_.error.clear();
        }
        // Two lines are always set aside, so that the toggles stay put while they are clicked.
        const FontScope font{Font::small};
        const float below = ImGui::GetCursorPosY() + 2 * ImGui::GetFontSize() + px(4);
        if (!editor_.error.empty()) {
            error_text(editor_.error);
        } else if (editor_.typed_differs()) {
            note("Press Enter to use this rule.");
        } else if (const Preset* preset = find_preset(rule)) {
            note(preset->description);
        } else if (rule.table && rule.table->formula() == nullptr) {
            note(rule_sentence(rule));
        } else if (rule.alternate) {
            note("Two rules take turns. Type here to change either.");
        } else {
            note("A change applies at once, even while the grid is running.");
        }
        ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY() - px(4), below));
    }

    /// False if the rule has other controls.
    bool draw_formula(const Rule& rule) {
        if (std::optional<int> number = wolfram_number(rule)) {
            if (wolfram_tiles(*number)) {
                editor_.try_out(wolfram_rule(*number));
            }
        } else if (!rule.table || rule.table->formula() == nullptr) {
            return false;
        } else if (auto table = partition_table(rule);
                   table && !rule.alternate && partition_tiles_.draw(*table)) {
            editor_.change(partitioned_rule(*table));
        }
        if (rule.states > 2) {
            draw_state_picker(rule);
        }
        note(rule_sentence(rule));
        return true;
    }

    /// The button stays while a click on a block makes the rule irreversible, so that nothing
    /// moves.
    void draw_reversal(const Rule& rule) {
        if (!rule.margolus && !partition_table(rule)) {
            return;
        }
        const bool possible = is_reversible(rule, workspace_.status().grid);
        const char* const obstacle =
            is_reversible(rule) ? "Dead edges lose cells, so the past is unknown"
                                : "Two cases of this rule end alike, so the past is unknown";
        if (button("Run backwards",
                   {.icon = icons::step_back,
                    .tip = possible ? "This rule forgets nothing, so it can go back past the start"
                                    : obstacle,
                    .shortcut = keys_of(Command::run_backwards),
                    .width = fill,
                    .enabled = possible})) {
            workspace_.simulation().run(Playback::Direction::backwards);
        }
    }

    void draw_counts(const Rule& plain) {
        if (plain.margolus) {
            if (MargolusRule blocks = *plain.margolus; block_toggles(blocks)) {
                editor_.change({.margolus = blocks});
            }
        } else if (const auto* counts = family_as<RangeRule>(plain)) {
            if (RangeRule wide = *counts; wide.shape > RangeShape::triangular
                                              ? count_toggles(wide, plain.states == 2)
                                              : count_sliders(wide)) {
                editor_.change({wide, plain.states});
            }
        } else if (BlockRule near = *family_as<BlockRule>(plain);
                   count_toggles(near, plain.states == 2)) {
            editor_.change({near, plain.states});
        }
    }

    void draw_family(const Rule& rule) {
        ImGui::Dummy({0, px(2)});
        int index = RuleEditor::neighbourhood_of(rule);
        const bool scalable = index >= RuleEditor::first_wide && index < RuleEditor::on_triangles;
        const auto offered = static_cast<std::size_t>(std::max(RuleEditor::first_typed, index + 1));
        if (choice("Neighbours", std::span{RuleEditor::neighbourhoods}.first(offered), index)) {
            editor_.set_neighbourhood(index);
        }
        constexpr int largest_fast_range = 10;
        if (int range = rule.range(); scalable && slider("Range", range, 1, largest_fast_range)) {
            editor_.set_range(range);
        }
        if (RuleEditor::neighbourhood_of(rule) == RuleEditor::on_triangles) {
            int shape = static_cast<int>(family_as<RangeRule>(rule)->shape) -
                        static_cast<int>(RangeShape::triangular);
            if (choice("Which", RuleEditor::triangle_shapes, shape)) {
                editor_.set_triangle_shape(shape);
            } else if (int rows = rule.range() / 2;
                       shape == 0 && slider("Range", rows, 1, largest_fast_range / 2)) {
                editor_.set_range(2 * rows);
            }
        }
        if (int states = rule.states;
            rule.marking == Marking::none && !rule.margolus && states_slider(states)) {
            editor_.set_states(states);
        }
        if (rule.follows_transition() && rule.states > 2) {
            draw_state_picker(rule);
        }
    }

    void draw_state_picker(const Rule& rule) {
        state_picker(workspace_.editor().pen.state, rule, *workspace_.settings().style.palette);
        state_tools_.draw(life_);
    }

    void draw_marking(const Rule& rule) {
        // In the order of Marking.
        constexpr auto names =
            std::to_array<std::string_view>({"None", "History", "Super", "Investigator"});
        if (!editor_.can_have_marks()) {
            return;
        }
        if (Marking marking = rule.marking; choice("Marks", names, marking)) {
            editor_.set_marking(marking);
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
            editor_.change({near, states});
        }
        if (toggled) {
            ImGui::SetScrollHereY(1);
        }
    }

    LifeContext life_;
    Workspace& workspace_ = life_.workspace;
    TablePane table_{workspace_};
    StateTools state_tools_;
    RuleEditor editor_{workspace_};
    PresetMenu presets_;
    PartitionTiles partition_tiles_;
    bool shapes_open_ = false;
    int shape_count_ = 2;
};

} // namespace

std::unique_ptr<Section> make_rule_section(LifeContext context) {
    return std::make_unique<RuleSection>(context);
}

} // namespace tessera::ui

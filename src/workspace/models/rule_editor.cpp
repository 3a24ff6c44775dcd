#include "workspace/models/rule_editor.hpp"

#include "analysis/without_marks.hpp"
#include "automaton/family.hpp"
#include "automaton/parity.hpp"
#include "formats/rule_search.hpp"
#include "rules/lively_rule.hpp"
#include "rules/rule_editing.hpp"
#include "rules/rule_names.hpp"
#include "workspace/gallery_item.hpp"

namespace tessera {
namespace {

/// Empty if the rule cannot have that marking.
std::optional<Rule> marked_if_possible(const Rule& rule, Marking marking) try {
    return with_marking(rule, marking);
} catch (const InputError&) {
    return std::nullopt;
}

} // namespace

bool RuleEditor::update() {
    if (shown_ == present()) {
        return false;
    }
    shown_ = present();
    spelling_ = typed = to_window_string(present());
    error.clear();
    return true;
}

std::string_view RuleEditor::name() const {
    const NamedRule* named = name_of_rule(spelling_);
    return named != nullptr && present().marking == Marking::none ? named->name : "";
}

void RuleEditor::begin_gesture() {
    gesture_ = workspace_.simulation().new_gesture();
    before_gesture_ = present();
}

void RuleEditor::apply_typed() {
    workspace_.importer().read([this, text = typed]() -> Importer::Use {
        try {
            return [this, parsed = find_typed_rule(text)] {
                const Gesture gesture = workspace_.simulation().new_gesture();
                // A rule with parity may not suit the old grid, but any rule suits its grid.
                const bool grid_first = parsed.grid && has_parity(parsed.rule);
                if (grid_first) {
                    workspace_.set_grid(*parsed.grid, false, gesture);
                }
                workspace_.set_rule(parsed.rule, gesture);
                if (parsed.grid && !grid_first) {
                    workspace_.set_grid(*parsed.grid, false, gesture);
                }
                shown_.reset();
            };
        } catch (const InputError& fault) {
            return [this, words = std::string{fault.what()}] { error = words; };
        }
    });
}

void RuleEditor::change(const Rule& rule) {
    const Marking marking = present().marking;
    workspace_.set_rule(marking != Marking::none ? marked_if_possible(rule, marking).value_or(rule)
                                                 : rule,
                        gesture_);
}

void RuleEditor::try_out(const Rule& rule) {
    *workspace_.status().description == showcase_ ? show_off(rule) : change(rule);
}

void RuleEditor::try_installed(const std::string& name) {
    workspace_.importer().read(
        [this, name] { return [this, rule = find_rule(name).rule] { try_out(rule); }; });
}

void RuleEditor::try_random() {
    try_out(lively_rule_like(present(), random_));
}

void RuleEditor::show_off(const Rule& rule) {
    Pattern pattern = start_for(rule, random_.next());
    showcase_ = pattern.description;
    workspace_.start({std::move(pattern)});
    workspace_.set_running(true);
}

int RuleEditor::neighbourhood_of(const Rule& rule) {
    const Rule plain = without_marks(rule);
    const auto* wide = family_as<RangeRule>(plain);
    if (rule.margolus || (wide != nullptr && wide->shape >= RangeShape::triangular)) {
        return rule.margolus ? in_blocks : on_triangles;
    }
    return wide != nullptr
               ? first_wide + static_cast<int>(wide->shape) + (wide->weights.empty() ? 0 : 2)
               : static_cast<int>(family_as<BlockRule>(plain)->neighbourhood);
}

void RuleEditor::set_neighbourhood(int index) {
    const Rule plain = without_marks(present());
    if (index == on_triangles || index == in_blocks) {
        if (index != neighbourhood_of(plain)) {
            change(with_states(parse_rule(index == in_blocks ? "Critters" : "B4/S345L").rule,
                               plain.states));
        }
        return;
    }
    const bool wide = index >= first_wide;
    // Counts do not carry over between near and wide rules, so those begin as Life and as Bosco's.
    const Rule from = !has_parity(plain) && wide == (neighbourhood_of(plain) >= first_wide)
                          ? plain
                          : parse_rule(wide ? "Bosco" : "Life").rule;
    if (!wide) {
        change({with_neighbourhood(*family_as<BlockRule>(from), static_cast<Neighbourhood>(index)),
                plain.states});
    } else if (index < first_typed) {
        const auto shape = static_cast<RangeShape>(index - first_wide);
        change({with_area(*family_as<RangeRule>(from), from.range(), shape), plain.states});
    }
}

void RuleEditor::set_triangle_shape(int index) {
    const auto shape = static_cast<RangeShape>(static_cast<int>(RangeShape::triangular) + index);
    const int range = shape == RangeShape::triangular ? 4 : nearest_triangles(shape).range;
    if (const auto* wide = family_as<RangeRule>(present());
        wide != nullptr && wide->shape != shape) {
        change({with_area(*wide, range, shape), present().states});
    }
}

void RuleEditor::set_range(int range) {
    if (const auto* wide = family_as<RangeRule>(before_gesture_)) {
        change({with_area(*wide, range, wide->shape), present().states});
    }
}

void RuleEditor::set_states(int states) {
    change(with_states(before_gesture_, states));
}

bool RuleEditor::can_have_marks() const {
    return marked_if_possible(present(), Marking::history).has_value();
}

void RuleEditor::set_marking(Marking marking) {
    workspace_.set_rule(with_marking(present(), marking));
}

} // namespace tessera

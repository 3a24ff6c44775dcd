#include "ui/life/analysis/panels.hpp"
#include "ui/widgets/widget_map.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {
namespace {

/// Beside its label if there is room, and otherwise under it.
void draw_finding(const Finding& finding) {
    const float needed = text_size(finding.label).x + text_size(finding.value).x + px(16);
    if (needed <= ImGui::GetContentRegionAvail().x) {
        fact(finding.label, finding.value);
        return;
    }
    text(finding.label, colour.muted);
    const FontScope font{Font::small};
    // An apgcode can be hundreds of letters long.
    constexpr std::size_t most_letters = 72;
    text(finding.value.size() > most_letters ? finding.value.substr(0, most_letters) + "…"
                                             : finding.value);
    expose(finding.label, last_item(), finding.value);
}

/// One end of the range of rules, with buttons that copy it and put it to use.
void draw_rule_finding(const Services& services, IdentifyModel& model, const Finding& finding,
                       const Rule& rule) {
    const std::string label{finding.label};
    const float buttons = 2 * ImGui::GetFrameHeight();
    const float left = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - buttons;
    ImGui::AlignTextToFramePadding();
    text(label, colour.muted);
    ImGui::SameLine(left);
    if (icon_button(icons::copy, "Copy this rule", {.name = "Copy " + label})) {
        services.window.set_clipboard(finding.value);
        services.notices.inform("Copied the rule");
    }
    ImGui::SameLine(0, 0);
    if (icon_button(icons::check, "Use this rule", {.name = "Use " + label})) {
        model.apply(rule);
    }
    const FontScope font{Font::small};
    text(finding.value);
    expose(label, last_item(), finding.value);
}

void draw_profile(const Services& services, IdentifyModel& model) {
    const Profile& profile = *model.result();
    const Identity& identity = profile.identity;
    note(fmt::format("{} at generation {}",
                     model.of_selection() ? "The selection" : "The whole pattern",
                     with_commas(model.pattern().generation)));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(4)});
    for (const Finding& finding : findings(profile)) {
        if (const bool least = finding.label == RuleRange::min_label;
            least || finding.label == RuleRange::max_label) {
            ImGui::PushID(least ? 0 : 1);
            draw_rule_finding(services, model, finding,
                              least ? profile.rules->min : profile.rules->max);
            ImGui::PopID();
        } else {
            draw_finding(finding);
        }
    }
    ImGui::PopStyleVar();
    ImGui::Dummy({});
    const std::string apgcode = identity.cycle
                                    ? identity.cycle->apgcode.value_or("")
                                    : profile.behaviour.value_or(Behaviour{}).growth_code;
    if (!apgcode.empty() &&
        button("Copy the apgcode",
               {.icon = icons::copy, .tip = "Its name on Catagolue", .width = fill})) {
        services.window.set_clipboard(apgcode);
        services.notices.inform("Copied the apgcode");
    }
    const Generation longer = identity.generations * 10;
    if (identity.kind == PatternKind::unknown && !profile.behaviour &&
        longer <= max_identify_generations && button("Watch ten times as long", {.width = fill})) {
        model.watch(longer);
    }
}

} // namespace

void draw_identify(const LifeContext& life, IdentifyModel& model) {
    if (draw_cancel_button(model)) {
        return;
    }
    const bool whole = life.workspace.editor().selection().empty();
    if (button(whole ? "Identify the pattern" : "Identify the selection",
               {.icon = icons::search,
                .tip = "Does it stay, repeat or travel?",
                .shortcut = keys_of(Command::identify),
                .width = fill,
                .primary = true,
                .name = "Identify"})) {
        model.start();
    }
    if (model.result()) {
        draw_profile(life.services, model);
    } else if (whole) {
        note("Select a part first to ask about that alone.");
    }
}

} // namespace tessera::ui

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

void draw_profile(const Services& services, IdentifyModel& model) {
    const Profile& profile = *model.result();
    const Identity& identity = profile.identity;
    note(fmt::format("{} at generation {}",
                     model.of_selection() ? "The selection" : "The whole pattern",
                     with_commas(model.pattern().generation)));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(4)});
    std::ranges::for_each(findings(profile), draw_finding);
    ImGui::PopStyleVar();
    ImGui::Dummy({});
    if (identity.cycle && identity.cycle->apgcode &&
        button("Copy the apgcode",
               {.icon = icons::copy, .tip = "Its name on Catagolue", .width = fill})) {
        services.window.set_clipboard(*identity.cycle->apgcode);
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

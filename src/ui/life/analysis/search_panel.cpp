#include "analysis/search/search_file.hpp"
#include "rules/rule_text.hpp"
#include "ui/life/analysis/object_row.hpp"
#include "ui/life/analysis/panels.hpp"
#include "ui/life/commands.hpp"
#include "ui/life/symmetry_choice.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/panes.hpp"

namespace tessera::ui {
namespace {

void draw_search_list(SearchModel& model) {
    const std::vector<SearchModel::Search>& all = model.searches();
    const bool clicked = button(fmt::format("All {} searches", all.size()),
                                {.icon = icons::down,
                                 .tip = "Show what another search has found",
                                 .width = fill,
                                 .name = "All searches"});
    const Popover popover{"searches", clicked, px(440)};
    if (!popover) {
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
    for (std::size_t index = all.size(); index-- > 0;) {
        const SearchRecord& record = all[index].record;
        const std::int64_t soups = record.tally.soups();
        if (menu_row(record.series.in_words(),
                     fmt::format("{} soup{}", with_commas(soups), soups == 1 ? "" : "s"),
                     &record == model.record())) {
            model.show(index);
            ImGui::CloseCurrentPopup();
        }
    }
    ImGui::PopStyleVar();
}

void draw_search_settings(const LifeContext& life, SearchModel& model) {
    const SearchRecord* const begun = model.begun();
    if (button(begun != nullptr ? "Search more soups" : "Search soups",
               {.icon = icons::dice,
                .tip = "What lives in this rule?",
                .width = fill,
                .enabled = begun == nullptr || !begun->tally.explosive() || !begun->counts_growth,
                .primary = true,
                .name = "Search soups"})) {
        model.start();
    }
    number_field("How many", model.soups, 1, max_soup_number);
    symmetry_choice(model.symmetry, symmetries());
    label_column("Seed");
    text_field("Seed", model.seed, "any text");
    if (model.record() == nullptr) {
        return;
    }
    const float beside = ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x;
    if (button("Save the results", {.icon = icons::save,
                                    .tip = "As JSON, which tessera census can go on from",
                                    .width = ImGui::GetContentRegionAvail().x - beside})) {
        ask_to_save_text(life, "search", ".json",
                         [record = *model.record()] { return to_json(record); });
    }
    ImGui::SameLine();
    if (icon_button(icons::trash, "Delete this search")) {
        model.remove();
    }
    if (model.searches().size() > 1) {
        draw_search_list(model);
    }
}

void draw_finds(Workspace& workspace, SearchModel& model) {
    const SoupTally& tally = model.record()->tally;
    const Rule& rule = model.record()->series.rule;
    heading("Finds");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(4)});
    fact("Under the rule", to_string(rule));
    fact("Soups searched", with_commas(tally.soups()));
    fact("Kinds of object", with_commas(std::ssize(tally.finds)));
    ImGui::PopStyleVar();
    if (tally.explosive()) {
        error_text("This rule is explosive: most soups never settle, so the search has stopped.");
    }
    if (!model.record()->counts_growth) {
        note("An earlier release gave up on soups with guns or puffers. Search more soups to count "
             "them.");
    }
    draw_list_controls(model.list);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    if (const Occurrences& lost = tally.unresolved;
        lost.count > 0 && model.list.filter.empty() &&
        object_row(workspace,
                   {"unresolved", "did not settle", fmt::format("soup {}", lost.soups.front()),
                    lost.count},
                   "Open one of these soups; click again for the next")) {
        model.open_next_soup("unresolved", lost);
    }
    for (const ObjectList::Row& listed : model.list.rows()) {
        if (object_row_in_sight() &&
            object_row(workspace, ObjectRow::of(listed, rule),
                       "Open a soup that makes it; click again for the next")) {
            model.open_next_soup(listed.facts->apgcode, tally.finds.at(listed.facts->apgcode));
        }
    }
    ImGui::PopStyleVar();
}

} // namespace

void draw_search(const LifeContext& life, SearchModel& model) {
    model.update();
    if (const std::optional<double> progress = model.progress()) {
        if (button("Stop", {.icon = icons::pause, .width = fill})) {
            model.stop();
        }
        progress_bar(*progress);
    } else {
        draw_search_settings(life, model);
    }
    if (model.record() != nullptr) {
        draw_finds(life.workspace, model);
    } else {
        note("Runs small random soups under the present rule, and lists what they leave. Nothing "
             "is uploaded.");
    }
}

} // namespace tessera::ui

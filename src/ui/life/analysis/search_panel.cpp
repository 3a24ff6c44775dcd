#include "analysis/search/search_file.hpp"
#include "formats/pattern_file.hpp"
#include "rules/rule_text.hpp"
#include "ui/life/analysis/object_row.hpp"
#include "ui/life/analysis/panels.hpp"
#include "ui/life/commands.hpp"
#include "ui/life/symmetry_choice.hpp"
#include "ui/widgets/menus.hpp"
#include "ui/widgets/panes.hpp"

namespace tessera::ui {
namespace {

/// None for an object too large to have its cells in its code.
Cells cells_of_apgcode(const std::string& apgcode) {
    return apgcode.starts_with('x') ? read_pattern(apgcode, apgcode).pattern.cells : Cells{};
}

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
                .enabled = begun == nullptr || !begun->tally.explosive(),
                .primary = true,
                .name = "Search soups"})) {
        model.start();
    }
    number_field("How many", model.soups, 1, max_soup_number);
    symmetry_choice(model.symmetry, symmetries());
    label_column("Seed");
    text_field("Seed", model.seed, "any text");
    if (model.record() != nullptr &&
        button("Save the results", {.icon = icons::save,
                                    .tip = "As JSON, which tessera census can go on from",
                                    .width = fill})) {
        ask_to_save_text(life, "search", ".json",
                         [record = *model.record()] { return to_json(record); });
    }
    if (model.searches().size() > 1) {
        draw_search_list(model);
    }
}

void draw_finds(Workspace& workspace, SearchModel& model) {
    const SoupTally& tally = model.record()->tally;
    const Rule& rule = model.record()->series.rule;
    heading("Rarest first");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(4)});
    fact("Under the rule", to_string(rule));
    fact("Soups searched", with_commas(tally.soups()));
    fact("Kinds of object", with_commas(std::ssize(model.finds())));
    ImGui::PopStyleVar();
    if (tally.explosive()) {
        error_text("This rule is explosive: most soups never settle, so the search has stopped.");
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    if (const Occurrences& lost = tally.unresolved;
        lost.count > 0 && object_row(workspace,
                                     {"unresolved", "did not settle",
                                      fmt::format("soup {}", lost.soups.front()), lost.count},
                                     "Open one of these soups; click again for the next")) {
        model.open_next_soup("unresolved", lost);
    }
    for (const auto& [apgcode, found] : model.finds()) {
        if (object_row_in_sight() &&
            object_row(workspace,
                       ObjectRow::of(apgcode, found.count, {cells_of_apgcode(apgcode), rule}),
                       "Open a soup that makes it; click again for the next")) {
            model.open_next_soup(apgcode, found);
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

#include "ui/games/results_dialog.hpp"

#include "ui/games/stage.hpp"
#include "ui/widgets/panes.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {
namespace {

/// True if a row was played.
bool draw_result_rows(std::span<const std::string_view> columns,
                      const std::vector<ResultsPage::Row>& rows, std::string_view verb,
                      std::string_view tip) {
    const auto count = static_cast<int>(rows.front().cells.size());
    if (!ImGui::BeginTable(std::string{verb}.c_str(), count + 1,
                           ImGuiTableFlags_BordersInnerH | ImGuiTableFlags_SizingStretchProp)) {
        return false;
    }
    for (const std::string_view column : columns) {
        ImGui::TableNextColumn();
        const FontScope font{Font::small};
        label(column, colour.muted);
    }
    bool played = false;
    for (const ResultsPage::Row& row : rows) {
        ImGui::TableNextRow();
        for (const std::string& cell : row.cells) {
            ImGui::TableNextColumn();
            label(cell);
        }
        ImGui::TableNextColumn();
        ImGui::PushID(ImGui::TableGetRowIndex());
        if (row.play &&
            button(verb,
                   {.icon = icons::play, .tip = tip, .quiet = true, .icon_only = phone_window()})) {
            row.play();
            played = true;
        }
        ImGui::PopID();
    }
    ImGui::EndTable();
    return played;
}

} // namespace

void draw_results_dialog(bool& open, const std::function<ResultsPage()>& make_page) {
    const Dialog dialog{"Results", open, px(560)};
    if (!dialog) {
        return;
    }
    const ResultsPage page = make_page();
    note(page.mode + ". Only the first go at a deal counts, and only without help.");
    std::vector<Tally> tallies;
    tallies.reserve(page.statistics.size());
    for (const auto& [name, value] : page.statistics) {
        tallies.push_back({name, value});
    }
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(56)});
    draw_scoreboard(last_item(), tallies, colour.control);
    if (!page.average.empty()) {
        fact("Average of five", page.average);
        tooltip("Your last five solves, leaving out the best and the worst");
    }

    if (!page.unfinished.empty()) {
        heading("Unfinished games");
        open &= !draw_result_rows({}, page.unfinished, "Resume", "Go on where you left it");
    }
    heading("Best results");
    if (page.best.empty()) {
        note("Finish a game without hints or undoing, and it appears here.");
    } else {
        open &= !draw_result_rows(page.columns, page.best, "Replay", "Watch this game again");
    }
}

} // namespace tessera::ui

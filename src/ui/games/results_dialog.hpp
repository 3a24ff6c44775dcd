#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace tessera::ui {

/// A mode's statistics, its best results and the games that can be taken up again, as text.
struct ResultsPage {
    struct Row {
        std::vector<std::string> cells;
        /// Plays that game back, or goes on with it. Empty if neither can be done.
        std::function<void()> play;
    };

    std::string mode;
    std::vector<std::pair<std::string_view, std::string>> statistics;
    /// Empty in a game that has none.
    std::string average;
    std::vector<std::string_view> columns;
    std::vector<Row> best;
    std::vector<Row> unfinished;
};

/// Shows the page while `open` is true. Playing a row closes it.
void draw_results_dialog(bool& open, const std::function<ResultsPage()>& make_page);

} // namespace tessera::ui

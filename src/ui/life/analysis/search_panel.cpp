#include "ui/life/analysis/search_panel.hpp"

#include "analysis/census/census.hpp"
#include "analysis/census/object_names.hpp"
#include "analysis/search/search_file.hpp"
#include "analysis/without_marks.hpp"
#include "rules/rule_text.hpp"
#include "support/files.hpp"
#include "ui/life/analysis/object_row.hpp"
#include "ui/life/stamp_button.hpp"
#include "ui/life/symmetry_choice.hpp"
#include "ui/widgets/widgets.hpp"

#include <random>

namespace tessera::ui {
namespace {

/// Everyone who searches should get soups that nobody has seen.
std::string fresh_seed() {
    return fmt::format("{:08x}", std::random_device{}());
}

/// None for an object too large to have its cells in its code.
Cells cells_of_apgcode(const std::string& apgcode) {
    return apgcode.starts_with('x') ? read_pattern(apgcode, apgcode).pattern.cells : Cells{};
}

} // namespace

SearchPanel::SearchPanel(LifeContext life) : life_{life}, seed_{fresh_seed()} {
    life_.services.store.load("search", [&](std::string_view stored) {
        show(read_search(stored));
        record_saved_ = true;
        seed_ = record_->series.seed;
        symmetry_ = record_->series.symmetry;
    });
}

void SearchPanel::save() {
    collect();
    if (!std::exchange(record_saved_, true)) {
        life_.services.notices.attempt(
            [&] { record_saved_ = life_.services.store.save("search", to_json(*record_)); });
    }
}

void SearchPanel::show(SearchRecord record) {
    record_ = std::move(record);
    record_saved_ = false;
    finds_ = record_->tally.ranking();
    std::ranges::reverse(finds_);
}

void SearchPanel::start(const SoupSeries& series) {
    require_census_rule(series.rule);
    if (!record_ || record_->series != series) {
        show({series});
        visits_.clear();
    }
    task_.emplace([this, record = *record_,
                   soups = soups_](const ProgressListener& listener) mutable {
        // One core is left for the window.
        const int threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1);
        Stopwatch since_news;
        search_soups(record, {0, soups}, {.threads = threads}, [&] {
            if (since_news.seconds() > 0.5) {
                const std::scoped_lock lock{mutex_};
                news_ = record;
                since_news = {};
            }
            return !listener(static_cast<double>(record.tally.soups()) /
                             static_cast<double>(soups));
        });
        return record;
    });
}

void SearchPanel::collect() {
    const bool done = task_ && task_->done();
    std::optional<SearchRecord> news;
    {
        const std::scoped_lock lock{mutex_};
        news.swap(news_);
    }
    if (done) {
        life_.services.notices.attempt([&] { news = task_->take(); });
        task_.reset();
    }
    if (news) {
        show(std::move(*news));
    }
}

void SearchPanel::draw() {
    collect();
    if (task_) {
        if (button("Stop", {.icon = Icon::pause, .width = fill})) {
            task_->cancel();
        }
        progress_bar(task_->progress());
    } else {
        draw_settings();
    }
    if (record_) {
        draw_results();
    } else {
        note("Runs small random soups under the present rule, and lists what they leave. Nothing "
             "is uploaded.");
    }
}

void SearchPanel::draw_settings() {
    const SoupSeries series{without_marks(life_.workspace.status().rule), seed_, symmetry_};
    const bool begun = record_ && record_->series == series;
    const bool enough = begun && record_->tally.soups() >= soups_;
    if (button(begun ? "Search more soups" : "Search soups",
               {.icon = Icon::dice,
                .tip = "What lives in this rule?",
                .width = fill,
                .enabled = !(begun && record_->tally.explosive()),
                .primary = true,
                .name = "Search soups"})) {
        soups_ = enough ? 2 * record_->tally.soups() : soups_;
        life_.services.notices.attempt([&] { start(series); });
    }
    number_field("How many", soups_, 1, max_soup_number);
    symmetry_choice(symmetry_, symmetries());
    label_column("Seed");
    text_field("Seed", seed_, "any text");
    if (record_ &&
        button("Save the results", {.icon = Icon::save,
                                    .tip = "As JSON, which tessera census can go on from",
                                    .width = fill})) {
        ask_to_save();
    }
}

void SearchPanel::draw_results() {
    const auto& tally = record_->tally;
    heading("Rarest first");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(4)});
    fact("Under the rule", to_string(record_->series.rule));
    fact("Soups searched", with_commas(tally.soups()));
    fact("Kinds of object", with_commas(std::ssize(finds_)));
    ImGui::PopStyleVar();
    if (tally.explosive()) {
        error_text("This rule is explosive: most soups never settle, so the search has stopped.");
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    if (const Occurrences& lost = tally.unresolved;
        lost.count > 0 && object_row({.id = "unresolved",
                                      .name = "did not settle",
                                      .detail = fmt::format("soup {}", lost.soups.front()),
                                      .count = lost.count,
                                      .tip = "Open one of these soups; click again for the next"},
                                     *life_.workspace.settings().style.palette) == RowClick::row) {
        open_next_soup("unresolved", lost);
    }
    for (const auto& [apgcode, found] : finds_) {
        if (object_row_in_sight()) {
            draw_find(apgcode, found);
        }
    }
    ImGui::PopStyleVar();
}

void SearchPanel::draw_find(const std::string& apgcode, const Occurrences& found) {
    const Rule& rule = record_->series.rule;
    const ObjectRow row{.id = apgcode,
                        .name = name_or_kind(apgcode, rule),
                        .detail = apgcode,
                        .count = found.count,
                        .cells = cells_of_apgcode(apgcode),
                        .hexagonal = rule.hexagonal(),
                        .tip = "Open a soup that makes it; click again for the next"};
    const RowClick click = object_row(row, *life_.workspace.settings().style.palette);
    if (click == RowClick::row) {
        open_next_soup(apgcode, found);
    } else if (click == RowClick::stamp) {
        take_as_stamp(life_.workspace, {row.cells, rule}, row.name);
    }
}

void SearchPanel::open_next_soup(const std::string& id, const Occurrences& found) {
    const SoupNumber number = found.soups[visits_[id]++ % found.soups.size()];
    life_.workspace.set_running(false);
    life_.workspace.start({record_->series.pattern(number)});
    life_.services.notices.inform(
        fmt::format("Opened soup {}. Play it, or take its census.", number));
}

void SearchPanel::ask_to_save() const {
    life_.picker.ask(
        {.title = "Save the search",
         .purpose = FilePicker::Purpose::save,
         .name = "search",
         .extensions = {".json"},
         .chosen = [record = *record_, &notices = life_.services.notices](const auto& file) {
             write_file(file, to_json(record));
             notices.inform(fmt::format("Saved {}", file.filename().string()));
         }});
}

} // namespace tessera::ui

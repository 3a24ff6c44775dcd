#include "workspace/models/search_model.hpp"

#include "analysis/census/census.hpp"
#include "analysis/search/search_file.hpp"
#include "analysis/without_marks.hpp"
#include "platform/processors.hpp"

#include <random>

namespace tessera {

SearchModel::SearchModel(Workspace& workspace, StateStore& store)
    : workspace_{workspace}, store_{store} {
    // Everyone who searches should get soups that nobody has seen.
    seed = fmt::format("{:08x}", std::random_device{}());
    store_.load("search", [&](std::string_view stored) {
        show(read_search(stored));
        record_saved_ = true;
        seed = record_->series.seed;
        symmetry = record_->series.symmetry;
    });
}

void SearchModel::save() {
    update();
    if (!std::exchange(record_saved_, true)) {
        workspace_.notices().attempt(
            [&] { record_saved_ = store_.save("search", to_json(*record_)); });
    }
}

void SearchModel::show(SearchRecord record) {
    record_ = std::move(record);
    record_saved_ = false;
    finds_ = record_->tally.ranking();
    std::ranges::reverse(finds_);
}

SoupSeries SearchModel::series() const {
    return {without_marks(workspace_.status().rule), seed, symmetry};
}

void SearchModel::start() {
    if (!workspace_.notices().attempt([&] { require_census_rule(series().rule); })) {
        return;
    }
    if (!begun()) {
        show({series()});
        visits_.clear();
    } else if (record_->tally.soups() >= soups) {
        soups = 2 * record_->tally.soups();
    }
    job_.start([this, record = *record_, wanted = soups](const ProgressListener& listener) mutable {
        // One core is left for the window.
        const int threads = std::max(1, platform::usable_cores() - 1);
        Stopwatch since_news;
        search_soups(record, {0, wanted}, {.threads = threads}, [&] {
            if (since_news.seconds() > 0.5) {
                const std::scoped_lock lock{mutex_};
                news_ = record;
                since_news = {};
            }
            return !listener(static_cast<double>(record.tally.soups()) /
                             static_cast<double>(wanted));
        });
        return record;
    });
}

void SearchModel::update() {
    std::optional<SearchRecord> last = job_.take(workspace_.notices());
    std::unique_lock lock{mutex_};
    std::optional<SearchRecord> news = std::exchange(news_, std::nullopt);
    lock.unlock();
    if (last || news) {
        show(std::move(last ? *last : *news));
    }
}

void SearchModel::open_next_soup(const std::string& id, const Occurrences& found) {
    const SoupNumber number = found.soups[visits_[id]++ % found.soups.size()];
    workspace_.set_running(false);
    workspace_.start({record_->series.pattern(number)});
    workspace_.notices().inform(
        fmt::format("Opened soup {}. Play it, or take its census.", number));
}

} // namespace tessera

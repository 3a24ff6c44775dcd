#include "workspace/models/search_model.hpp"

#include "analysis/census/census.hpp"
#include "analysis/search/search_file.hpp"
#include "analysis/without_marks.hpp"
#include "platform/processors.hpp"

#include <random>

namespace tessera {
namespace {

/// The first search is under this name, and later ones add a number to it.
constexpr const char* search_piece = "search";
/// Holds the name of the one on show.
constexpr const char* shown_search_piece = "shown-search";

} // namespace

SearchModel::SearchModel(Workspace& workspace, StateStore& store)
    : workspace_{workspace}, store_{store} {
    // Everyone who searches should get soups that nobody has seen.
    seed = fmt::format("{:08x}", std::random_device{}());
    std::vector<std::string> pieces = store_.names(search_piece);
    std::ranges::sort(pieces, {},
                      [](const std::string& name) { return std::pair{name.size(), name}; });
    pieces.erase(std::ranges::unique(pieces).begin(), pieces.end());
    std::string shown;
    store_.load(shown_search_piece, [&](std::string_view name) { shown = name; });
    for (const std::string& piece : pieces) {
        store_.load(piece, [&](std::string_view stored) {
            searches_.push_back({read_search(stored), piece});
            if (searches_.size() == 1 || piece == shown) {
                show(searches_.size() - 1);
            }
        });
    }
}

void SearchModel::save() {
    update();
    for (Search& search : searches_) {
        if (!std::exchange(search.saved, true)) {
            workspace_.notices().attempt(
                [&] { search.saved = store_.save(search.piece, to_json(search.record)); });
        }
    }
    if (searches_.size() > 1) {
        store_.save(shown_search_piece, searches_[shown_].piece);
    }
}

void SearchModel::show(std::size_t index) {
    const SoupSeries& series = searches_.at(index).record.series;
    seed = series.seed;
    symmetry = series.symmetry;
    if (std::exchange(shown_, index) != index) {
        visits_.clear();
    }
    list_finds();
}

void SearchModel::list_finds() {
    std::map<std::string, std::int64_t> counts;
    for (const auto& [apgcode, found] : record()->tally.finds) {
        counts.emplace_hint(counts.end(), apgcode, found.count);
    }
    list.set(record()->series.rule, counts);
}

void SearchModel::remove() {
    const SearchRecord removed = *record();
    store_.remove(searches_[shown_].piece);
    searches_.erase(searches_.begin() + static_cast<std::ptrdiff_t>(shown_));
    visits_.clear();
    if (!searches_.empty()) {
        show(searches_.size() - 1);
    }
    workspace_.notices().offer(
        "Deleted the search " + removed.series.in_words(), "Undo", [this, removed] {
            if (place_of(removed.series) < searches_.size()) {
                workspace_.notices().complain("that search has been begun again; delete it first");
                return;
            }
            searches_.push_back({removed, unused_piece(), false});
            show(searches_.size() - 1);
        });
}

std::size_t SearchModel::place_of(const SoupSeries& series) const {
    const auto found = std::ranges::find_if(
        searches_, [&](const Search& search) { return search.record.series == series; });
    return static_cast<std::size_t>(found - searches_.begin());
}

const SearchRecord* SearchModel::begun() const {
    const std::size_t place = place_of(series());
    return place < searches_.size() ? &searches_[place].record : nullptr;
}

std::string SearchModel::unused_piece() const {
    std::string piece = search_piece;
    for (int number = 2;
         store_.has(piece) || std::ranges::count(searches_, piece, &Search::piece) > 0; ++number) {
        piece = fmt::format("{}-{}", search_piece, number);
    }
    return piece;
}

SoupSeries SearchModel::series() const {
    return {without_marks(workspace_.status().rule), seed, symmetry};
}

void SearchModel::start() {
    if (!workspace_.notices().attempt([&] { require_census_rule(series().rule); })) {
        return;
    }
    if (const SearchRecord* earlier = begun(); earlier == nullptr) {
        searches_.push_back({{series()}, unused_piece(), false});
    } else if (earlier->tally.soups() >= soups) {
        soups = 2 * earlier->tally.soups();
    }
    show(place_of(series()));
    job_.start(
        [this, record = *record(), wanted = soups](const ProgressListener& listener) mutable {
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
        SearchRecord& fresh = last ? *last : *news;
        Search& search = searches_[place_of(fresh.series)];
        search.record = std::move(fresh);
        search.saved = false;
        list_finds();
    }
}

void SearchModel::open_next_soup(const std::string& id, const Occurrences& found) {
    const SoupNumber number = found.soups[visits_[id]++ % found.soups.size()];
    workspace_.set_running(false);
    workspace_.start({record()->series.pattern(number)});
    workspace_.notices().inform(
        fmt::format("Opened soup {}. Play it, or take its census.", number));
}

} // namespace tessera

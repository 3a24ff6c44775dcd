#pragma once

#include "analysis/search/soup_search.hpp"
#include "workspace/models/object_list.hpp"
#include "workspace/workspace.hpp"

#include <mutex>

namespace tessera {

/// Searches soups under the present rule in the background, and keeps the results between launches.
/// Each rule, symmetry and seed is a search of its own, and none replaces another.
class SearchModel {
public:
    SearchModel(Workspace& workspace, StateStore& store);

    std::string seed;
    Symmetry symmetry = symmetries().front();
    std::int64_t soups = 100'000;

    /// The search with those settings and the present rule. Null if it has not been begun.
    [[nodiscard]] const SearchRecord* begun() const;
    /// Begins that search or goes on with it, and shows it. If it has `soups` already, that is
    /// doubled.
    void start();
    /// What has been found stays.
    void stop() { job_.stop(); }
    [[nodiscard]] std::optional<double> progress() const { return job_.progress(); }
    /// Takes in what has been found since the last call.
    void update();
    /// The same, and it goes into the store.
    void save();

    struct Search {
        SearchRecord record;
        /// Its name in the store.
        std::string piece;
        bool saved = true;
    };
    [[nodiscard]] const std::vector<Search>& searches() const { return searches_; }
    /// Shows one of them, and takes its seed and symmetry.
    void show(std::size_t index);
    /// The one on show. Null before the first search.
    [[nodiscard]] const SearchRecord* record() const {
        return searches_.empty() ? nullptr : &searches_[shown_].record;
    }
    /// Deletes the one on show, and offers to bring it back. None may be running.
    void remove();
    /// The record's finds.
    ObjectList list{ObjectList::Order::rarest};
    /// Opens one of these soups: another with each call for the same `id`.
    void open_next_soup(const std::string& id, const Occurrences& found);

private:
    [[nodiscard]] SoupSeries series() const;
    /// The size of searches_ if it is not there.
    [[nodiscard]] std::size_t place_of(const SoupSeries& series) const;
    [[nodiscard]] std::string unused_piece() const;
    void list_finds();

    Workspace& workspace_;
    StateStore& store_;
    std::vector<Search> searches_;
    std::size_t shown_ = 0;
    /// How many soups of each find have been opened.
    std::map<std::string, std::size_t> visits_;

    /// The search leaves a copy of its record here now and then.
    std::mutex mutex_;
    std::optional<SearchRecord> news_;
    /// Last, so that the search ends before what it writes to.
    Job<SearchRecord> job_;
};

} // namespace tessera

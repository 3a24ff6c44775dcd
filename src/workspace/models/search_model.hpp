#pragma once

#include "analysis/search/soup_search.hpp"
#include "workspace/workspace.hpp"

#include <mutex>

namespace tessera {

/// Searches soups under the present rule in the background, and keeps the results between launches.
class SearchModel {
public:
    SearchModel(Workspace& workspace, StateStore& store);

    std::string seed;
    Symmetry symmetry = symmetries().front();
    std::int64_t soups = 100'000;

    /// Whether those settings and the rule are the record's, so that `start` goes on with it.
    [[nodiscard]] bool begun() const { return record_ && record_->series == series(); }
    /// If the record has `soups` already, it is doubled.
    void start();
    /// What has been found stays.
    void stop() { job_.stop(); }
    [[nodiscard]] std::optional<double> progress() const { return job_.progress(); }
    /// Takes in what has been found since the last call.
    void update();
    /// The same, and it goes into the store.
    void save();

    [[nodiscard]] const std::optional<SearchRecord>& record() const { return record_; }
    /// The record's finds, the rarest first.
    [[nodiscard]] const auto& finds() const { return finds_; }
    /// Opens one of these soups: another with each call for the same `id`.
    void open_next_soup(const std::string& id, const Occurrences& found);

private:
    [[nodiscard]] SoupSeries series() const;
    void show(SearchRecord record);

    Workspace& workspace_;
    StateStore& store_;
    std::optional<SearchRecord> record_;
    bool record_saved_ = true;
    std::vector<std::pair<std::string, Occurrences>> finds_;
    /// How many soups of each find have been opened.
    std::map<std::string, std::size_t> visits_;

    /// The search leaves a copy of its record here now and then.
    std::mutex mutex_;
    std::optional<SearchRecord> news_;
    /// Last, so that the search ends before what it writes to.
    Job<SearchRecord> job_;
};

} // namespace tessera

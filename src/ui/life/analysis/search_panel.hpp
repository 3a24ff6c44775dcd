#pragma once

#include "analysis/search/soup_search.hpp"
#include "support/task.hpp"
#include "ui/life/section.hpp"

#include <mutex>

namespace tessera::ui {

/// Searches soups under the present rule in the background, and lists what they leave.
class SearchPanel {
public:
    explicit SearchPanel(LifeContext life);

    void draw();
    /// Keeps what has been found so far for the next launch.
    void save();

private:
    void start(const SoupSeries& series);
    void collect();
    void show(SearchRecord record);
    void draw_settings();
    void draw_results();
    void draw_find(const std::string& apgcode, const Occurrences& found);
    void open_next_soup(const std::string& id, const Occurrences& found);
    void ask_to_save() const;

    LifeContext life_;
    std::string seed_;
    Symmetry symmetry_ = symmetries().front();
    std::int64_t soups_ = 100'000;

    std::optional<SearchRecord> record_;
    bool record_saved_ = true;
    /// The record's finds, the rarest first.
    std::vector<std::pair<std::string, Occurrences>> finds_;
    /// How many soups of each find have been opened.
    std::map<std::string, std::size_t> visits_;

    /// The search leaves a copy of its record here now and then.
    std::mutex mutex_;
    std::optional<SearchRecord> news_;
    /// Last, so that the search ends before what it writes to.
    std::optional<Task<SearchRecord>> task_;
};

} // namespace tessera::ui

#pragma once

#include "analysis/search/soup_series.hpp"
#include "cli/world_options.hpp"

namespace tessera::cli {

struct CensusOptions {
    std::vector<std::filesystem::path> files;
    /// Only its rule and grid are read.
    WorldOptions world{.keep_marks = true};
    std::optional<Generation> max_generations;
    std::optional<std::string> seed;
    std::optional<std::int64_t> soups;
    std::optional<SoupNumber> first;
    std::optional<SoupNumber> shown_soup;
    std::optional<Symmetry> symmetry;
    std::optional<int> threads;
    std::optional<std::filesystem::path> output;
    bool keep_going = false;
    bool merge = false;
    bool json = false;
};

// The forms of `tessera census`. Each prints its result.
void count_pattern(const CensusOptions& options);
void run_search(const CensusOptions& options);
void show_soup(const CensusOptions& options);
void merge_searches(const CensusOptions& options);

/// A line of a census in words, with its line break.
[[nodiscard]] std::string object_line(std::int64_t count, const std::string& apgcode,
                                      const Rule& rule, std::string_view remark = {});

/// Prints the JSON or the words, as the options say, and saves the JSON if they name a file.
void deliver(const std::string& json, const std::string& words, const CensusOptions& options);

} // namespace tessera::cli

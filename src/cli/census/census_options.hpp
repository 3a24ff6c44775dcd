#pragma once

#include "analysis/search/soup_series.hpp"
#include "cli/world_options.hpp"

namespace tessera::cli {

struct CensusOptions {
    std::vector<std::filesystem::path> files;
    /// Only its rule and grid are read.
    WorldOptions world;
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

} // namespace tessera::cli

#pragma once

// The forms of `tessera census`. Each prints its result.

#include "cli/census/census_options.hpp"

namespace tessera::cli {

void count_pattern(const CensusOptions& options);
void run_search(const CensusOptions& options);
void show_soup(const CensusOptions& options);
void merge_searches(const CensusOptions& options);

} // namespace tessera::cli

#pragma once

#include "cli/census/census_options.hpp"

namespace tessera::cli {

/// A line of a census in words, with its line break.
[[nodiscard]] std::string object_line(std::int64_t count, const std::string& apgcode,
                                      const Rule& rule, std::string_view remark = {});

/// Prints the JSON or the words, as the options say, and saves the JSON if they name a file.
void deliver(const std::string& json, const std::string& words, const CensusOptions& options);

} // namespace tessera::cli

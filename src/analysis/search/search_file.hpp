#pragma once

#include "analysis/search/soup_search.hpp"

#include <filesystem>

namespace tessera {

/// The record as one line of JSON. Throws InputError if its seed is not UTF-8.
[[nodiscard]] std::string to_json(const SearchRecord& record);

/// Reads what to_json wrote. Throws InputError, naming the file and what is wrong with it.
[[nodiscard]] SearchRecord load_search(const std::filesystem::path& path);

} // namespace tessera

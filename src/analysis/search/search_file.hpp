#pragma once

#include "analysis/search/soup_search.hpp"

#include <filesystem>

namespace tessera {

/// The record as one line of JSON. Throws InputError if its seed is not UTF-8.
[[nodiscard]] std::string to_json(const SearchRecord& record);

/// Reads what to_json wrote. Throws InputError, saying what is wrong with it.
[[nodiscard]] SearchRecord read_search(std::string_view json);
/// The same from a file, which the error names.
[[nodiscard]] SearchRecord load_search(const std::filesystem::path& path);

} // namespace tessera

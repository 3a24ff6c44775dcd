#pragma once

// Saving and reporting the world that a command ends with.

#include "automaton/engine.hpp"
#include "cli/command.hpp"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <optional>

namespace tessera::cli {

[[nodiscard]] Option output_option(std::optional<std::filesystem::path>& target);

/// Finds what would stop the result from being saved, before the work is spent.
void check_output(const std::filesystem::path& path, const Rule& rule, bool json);
/// `out.rle.gz` becomes `out.gen1234.rle.gz`, so that an unfinished run never replaces a file.
[[nodiscard]] std::filesystem::path unfinished_path(std::filesystem::path path,
                                                    Generation generation);
void write_output(const Pattern& pattern, const std::filesystem::path& path);

/// A line with one object: generation, population, rule, bounds, and the fields of `more`.
[[nodiscard]] std::string world_json(Generation generation, const Statistics& cells,
                                     const std::string& rule, const nlohmann::ordered_json& more);

} // namespace tessera::cli

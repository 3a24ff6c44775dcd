#pragma once

// A pattern in a zip has a path as if the zip were a folder: `guns.zip/small/gosper.rle`.

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace tessera {

struct PathInZip {
    std::filesystem::path archive;
    std::string inside;
};

/// Empty unless one of the path's folders is really a file.
[[nodiscard]] std::optional<PathInZip> split_at_zip(const std::filesystem::path& path);

/// The paths of the patterns, and then of the scripts, in a file whose name ends in `.zip`; none
/// for any other. Throws InputError if it cannot be read.
[[nodiscard]] std::vector<std::filesystem::path> openable_in_zip(const std::filesystem::path& path);

} // namespace tessera

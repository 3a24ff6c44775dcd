#pragma once

#include <filesystem>
#include <string>

namespace tessera::formats {

/// Whether a name ends in `.gz`, in any letter case.
[[nodiscard]] bool has_gzip_extension(const std::filesystem::path& path);

/// The extension under any `.gz`, in lower case: `.rle` for `Gun.RLE.gz`.
[[nodiscard]] std::string inner_extension(const std::filesystem::path& path);

/// Whether that is one which only pattern files have, unlike `.txt` or `.csv`.
[[nodiscard]] bool has_pattern_extension(const std::filesystem::path& path);

/// `.lua`.
[[nodiscard]] bool has_script_extension(const std::filesystem::path& path);

/// `.rule`, `.table` or `.tree`.
[[nodiscard]] bool has_rule_extension(const std::filesystem::path& path);
/// Whether that is a rule's own file, unlike a hidden one or a style that several rules share.
[[nodiscard]] bool names_rule(const std::filesystem::path& path);

} // namespace tessera::formats

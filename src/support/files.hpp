#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace tessera {

/// A whole file, or standard input for "-". Throws InputError if it cannot be read or is longer
/// than `max_bytes`.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Replaces a file in one step: after a crash or a full disk the old file is still whole.
/// Throws Failure with the reason.
void write_file(const std::filesystem::path& path, std::string_view contents);

/// Makes a folder and those above it that are missing, each for this user alone. A failure
/// is left for the first write there to report.
void create_private_folder(const std::filesystem::path& folder);

/// Removes what write_file had half written in a folder when its process was killed. The first
/// write to a folder does so too, for drafts of over a day ago.
void remove_drafts(const std::filesystem::path& folder, std::filesystem::file_time_type older_than);

/// Throws Failure if write_file is sure to fail. Ask before spending long on the contents.
void require_writable_path(const std::filesystem::path& path);

} // namespace tessera

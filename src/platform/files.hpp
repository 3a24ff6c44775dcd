#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

namespace tessera::platform {

/// std::fopen, for any name.
[[nodiscard]] std::FILE* open_file(const std::filesystem::path& path, const char* mode);

/// `text` with a dash for each character that a file's name cannot have.
[[nodiscard]] std::string as_file_name(std::string text);

/// The root folder of each drive, on a system that has more than one root.
[[nodiscard]] std::vector<std::filesystem::path> drives();

/// Writes out all that is buffered for a file, as far as the disk where there is one.
[[nodiscard]] std::error_code flush_to_disk(std::FILE* file);

/// Why this process may not write to a file or folder, if it may not.
[[nodiscard]] std::error_code write_access(const std::filesystem::path& path);

/// Renames a file, over any that has the new name.
[[nodiscard]] std::error_code rename_file(const std::filesystem::path& from,
                                          const std::filesystem::path& to);

/// An exclusive lock on a file, which is created if need be. It ends with the process at the
/// latest.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;

    /// False also where the file cannot be locked at all.
    [[nodiscard]] bool held_elsewhere() const { return held_elsewhere_; }

private:
    int descriptor_;
    bool held_elsewhere_;
};

} // namespace tessera::platform

#include "platform/files.hpp"

#include "platform/windows/wide_text.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <algorithm>
#include <cerrno>

namespace tessera::platform {
namespace {

/// Locks a byte far past the file's end, so that it can still be read and backed up.
bool lock(int descriptor) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives handles as integers
    return LockFile(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)), 0, 1, 1, 0) != FALSE;
}

} // namespace

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
    return _wfopen(path.c_str(), widened(mode).c_str());
}

std::string as_file_name(std::string text) {
    constexpr std::string_view reserved = R"(<>:"/\|?*)";
    std::ranges::replace_if(
        text, [&](char c) { return reserved.find(c) != std::string_view::npos; }, '-');
    return text;
}

std::vector<std::filesystem::path> drives() {
    std::vector<std::filesystem::path> roots;
    char letter = 'A';
    for (DWORD present = GetLogicalDrives(); present != 0; present >>= 1U, ++letter) {
        if ((present & 1U) != 0) {
            roots.emplace_back(letter + std::string{":\\"});
        }
    }
    return roots;
}

std::error_code flush_to_disk(std::FILE* file) {
    // A device or a pipe has no disk, which _commit reports as a bad descriptor.
    const bool flushed = std::fflush(file) == 0 && (_commit(_fileno(file)) == 0 || errno == EBADF);
    return {flushed ? 0 : errno, std::generic_category()};
}

std::error_code write_access(const std::filesystem::path& path) {
    return {_waccess(path.c_str(), W_OK) == 0 ? 0 : errno, std::generic_category()};
}

std::error_code rename_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    // A virus scanner or an indexer holds a new file open for a moment. This waits two seconds.
    constexpr DWORD longest_pause_ms = 1024;
    for (DWORD pause = 1; MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) == FALSE;
         pause *= 2) {
        const DWORD cause = GetLastError();
        if (pause > longest_pause_ms ||
            (cause != ERROR_SHARING_VIOLATION && cause != ERROR_ACCESS_DENIED &&
             cause != ERROR_LOCK_VIOLATION)) {
            return {static_cast<int>(cause), std::system_category()};
        }
        Sleep(pause);
    }
    return {};
}

FileLock::FileLock(const std::filesystem::path& path)
    : descriptor_{_wopen(path.c_str(), _O_RDONLY | _O_CREAT | _O_NOINHERIT, _S_IREAD | _S_IWRITE)},
      held_elsewhere_{descriptor_ >= 0 && !lock(descriptor_) &&
                      GetLastError() == ERROR_LOCK_VIOLATION} {}

FileLock::~FileLock() {
    if (descriptor_ >= 0) {
        _close(descriptor_);
    }
}

} // namespace tessera::platform

#include "platform/files.hpp"

#include "platform/page.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace tessera::platform {
namespace {

std::error_code error_unless(bool succeeded) {
    return succeeded ? std::error_code{} : std::error_code{errno, std::generic_category()};
}

} // namespace

std::FILE* open_file(const std::filesystem::path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

std::string as_file_name(std::string text) {
    std::ranges::replace(text, '/', '-');
    return text;
}

std::vector<std::filesystem::path> drives() {
    return {};
}

std::error_code flush_to_disk(std::FILE* file) {
    return error_unless(std::fflush(file) == 0 &&
                        (fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP));
}

std::error_code write_access(const std::filesystem::path& path) {
    return error_unless(access(path.c_str(), W_OK) == 0);
}

std::error_code rename_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    const std::error_code error = error_unless(std::rename(from.c_str(), to.c_str()) == 0);
    if constexpr (in_browser) {
        // Every file is finished this way, and is only in memory until the page takes it.
        if (!error) {
            ask_page("wrote", to.string());
        }
    }
    return error;
}

// NFS locks a file exclusively only if it is open for writing.
FileLock::FileLock(const std::filesystem::path& path)
    : descriptor_{open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)},
      held_elsewhere_{descriptor_ >= 0 && flock(descriptor_, LOCK_EX | LOCK_NB) != 0 &&
                      errno == EWOULDBLOCK} {}

FileLock::~FileLock() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
}

} // namespace tessera::platform

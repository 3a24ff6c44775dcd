#include "support/files.hpp"

#include "platform/files.hpp"
#include "support/error.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <mutex>
#include <random>
#include <set>
#include <system_error>

namespace tessera {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_prefix = ".tessera-";

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_in_place(const fs::path& path, std::string_view contents) {
    const File file{platform::open_file(path, "wb")};
    const bool written =
        file && std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size();
    return written ? platform::flush_to_disk(file.get()) : last_error();
}

bool is_first_write_in(const fs::path& folder) {
    static std::mutex mutex;
    static std::set<fs::path> folders;
    const std::scoped_lock lock{mutex};
    return folders.insert(folder).second;
}

/// The file that a path leads to, which need not exist. It is a link only if links form a loop.
fs::path followed(fs::path path) {
    constexpr int most_links = 40;
    std::error_code unknown;
    for (int link = 0; link < most_links && fs::is_symlink(path, unknown); ++link) {
        path = path.parent_path() / fs::read_symlink(path, unknown);
    }
    return path;
}

std::error_code write_by_renaming(const fs::path& target, std::string_view contents) {
    std::error_code ignored;
    if (fs::is_symlink(target, ignored)) {
        return std::make_error_code(std::errc::too_many_symbolic_link_levels);
    }
    const fs::file_status old = fs::status(target, ignored);
    if (const std::error_code denied = platform::write_access(target); denied && fs::exists(old)) {
        return denied;
    }
    const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";
    if (is_first_write_in(folder)) {
        // Another machine may be writing here, and its clock may differ.
        remove_drafts(folder, fs::file_time_type::clock::now() - std::chrono::days{1});
    }
    std::random_device random;
    const fs::path draft =
        folder / fmt::format("{}draft-{:08x}{:08x}.tmp", draft_prefix, random(), random());
    std::error_code error = write_in_place(draft, contents);
    if (!error && fs::exists(old)) {
        fs::permissions(draft, old.permissions(), ignored);
    }
    if (!error) {
        error = platform::rename_file(draft, target);
    }
    if (error) {
        fs::remove(draft, ignored);
    }
    return error;
}

} // namespace

std::string read_file(const fs::path& path, std::size_t max_bytes) {
    const bool piped = path == "-";
    const std::string name = piped ? "standard input" : path.string();
    const File opened{piped ? nullptr : platform::open_file(path, "rb")};
    std::FILE* const file = piped ? stdin : opened.get();
    std::string contents;
    std::array<char, 65536> block{};
    while (file != nullptr && std::feof(file) == 0 && std::ferror(file) == 0) {
        contents.append(block.data(), std::fread(block.data(), 1, block.size(), file));
        if (contents.size() > max_bytes) {
            throw InputError{"{}: the file is past the size limit of {} MiB", name,
                             max_bytes >> 20U};
        }
    }
    if (file == nullptr || std::ferror(file) != 0) {
        throw InputError{"{}: cannot be read: {}", name, last_error().message()};
    }
    return contents;
}

void write_file(const fs::path& path, std::string_view contents) {
    std::error_code unresolved;
    // Renaming over a link, a device or a pipe would replace it instead of writing to it.
    const std::error_code error = fs::is_other(fs::status(path, unresolved))
                                      ? write_in_place(path, contents)
                                      : write_by_renaming(followed(path), contents);
    if (error) {
        throw Failure{"{}: cannot be written: {}", path.string(), error.message()};
    }
}

void create_private_folder(const fs::path& folder) {
    if (std::error_code ignored; folder.has_relative_path() && !fs::exists(folder, ignored)) {
        create_private_folder(folder.parent_path());
        if (fs::create_directory(folder, ignored)) {
            fs::permissions(folder, fs::perms::owner_all, ignored);
        }
    }
}

void remove_drafts(const fs::path& folder, fs::file_time_type older_than) {
    std::error_code error;
    for (fs::directory_iterator next{folder, error}; !error && next != fs::directory_iterator{};
         next.increment(error)) {
        const std::string name = next->path().filename().string();
        if (std::error_code unknown; name.starts_with(draft_prefix) && name.ends_with(".tmp") &&
                                     next->last_write_time(unknown) < older_than && !unknown) {
            fs::remove(next->path(), unknown);
        }
    }
}

void require_writable_path(const fs::path& path) {
    const fs::path target = followed(path);
    const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";
    std::error_code denied = platform::write_access(path);
    if (denied == std::errc::no_such_file_or_directory) {
        denied = platform::write_access(folder);
    }
    if (denied) {
        throw Failure{"{}: cannot be written: {}", path.string(), denied.message()};
    }
    if (std::error_code unknown; fs::is_directory(path, unknown)) {
        throw Failure{"{}: cannot be written: it is a folder", path.string()};
    }
}

} // namespace tessera

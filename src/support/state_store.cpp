#include "support/state_store.hpp"

#include "support/files.hpp"

#include <charconv>

namespace tessera {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view state_signature = "tessera-state ";

/// FNV-1a.
std::uint64_t checksum(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    }
    return hash;
}

std::string seal_line(int version, std::string_view contents) {
    return fmt::format("{}{} {:016x}\n", state_signature, version, checksum(contents));
}

struct WrongChecksum : InputError {
    using InputError::InputError;
};

} // namespace

std::string seal_state(std::string_view contents) {
    return seal_line(StateStore::format_version, contents).append(contents);
}

std::string_view unseal_state(std::string_view file) {
    const std::size_t line_end = file.find('\n');
    if (!file.starts_with(state_signature) || line_end == std::string_view::npos) {
        throw InputError{"it does not start as saved state does"};
    }
    int version = 0;
    std::from_chars(&file[state_signature.size()], &file[line_end], version);
    if (version > StateStore::format_version) {
        throw InputError{"a later Tessera wrote it, in format {}", version};
    }
    const std::string_view contents = file.substr(line_end + 1);
    if (!file.starts_with(seal_line(version, contents))) {
        throw WrongChecksum{"its checksum is wrong"};
    }
    return contents;
}

StateStore::StateStore(const fs::path& folder, Notices& notices)
    : notices_{notices}, folder_{folder} {
    // A folder that cannot be made or locked is reported by the first save.
    const auto is_taken = [&] {
        create_private_folder(folder_);
        return lock_.emplace(folder_ / "lock").held_elsewhere();
    };
    for (int window = 2; is_taken(); ++window) {
        folder_ = folder / fmt::format("window-{}", window);
    }
    // Nobody else writes in a folder that this window has locked.
    remove_drafts(folder_, fs::file_time_type::max());
    if (folder_ != folder) {
        notices_.inform("Tessera is already open, so this window keeps its own work, which comes "
                        "back whenever as many windows are open.");
    }
}

fs::path StateStore::file_of(const std::string& name) const {
    return folder_ / (name + ".state");
}

bool StateStore::load(const std::string& name, const Reader& restore, const Reader& salvage) {
    if (!has(name)) {
        return false;
    }
    try {
        const std::string file = read_file(file_of(name), max_bytes);
        std::string_view contents;
        try {
            contents = unseal_state(file);
        } catch (const WrongChecksum&) {
            if (salvage) {
                salvage(std::string_view{file}.substr(file.find('\n') + 1));
            }
            throw;
        }
        restore(contents);
        const std::scoped_lock lock{mutex_};
        checksums_[name] = checksum(contents);
        return true;
    } catch (const Error& error) {
        notices_.complain(
            fmt::format("The saved \"{}\" state cannot be used: {}. It is kept as {}.", name,
                        error.what(), set_aside(name, "damaged").string()));
        return false;
    }
}

std::vector<std::string> StateStore::names(std::string_view prefix) const {
    std::vector<std::string> found;
    std::error_code error;
    for (fs::directory_iterator next{folder_, error}; !error && next != fs::directory_iterator{};
         next.increment(error)) {
        if (std::string name = next->path().stem().string(); name.starts_with(prefix)) {
            found.push_back(std::move(name));
        }
    }
    return found;
}

bool StateStore::has(const std::string& name) const {
    std::error_code ignored;
    return fs::exists(file_of(name), ignored);
}

void StateStore::remove(const std::string& name) {
    const std::scoped_lock lock{mutex_};
    checksums_.erase(name);
    if (std::error_code ignored; !unmovable_.contains(name)) {
        fs::remove(file_of(name), ignored);
    }
}

fs::path StateStore::set_aside(const std::string& name, std::string_view extension) {
    std::error_code error;
    fs::path aside = folder_ / fmt::format("{}.{}", name, extension);
    for (int number = 2; fs::exists(aside, error); ++number) {
        aside = folder_ / fmt::format("{}.{}-{}", name, extension, number);
    }
    error = platform::rename_file(file_of(name), aside);
    const std::scoped_lock lock{mutex_};
    checksums_.erase(name);
    if (error) {
        unmovable_.insert(name);
    }
    return error ? file_of(name) : aside;
}

bool StateStore::save(const std::string& name, std::string_view contents) {
    const std::uint64_t sum = checksum(contents);
    std::unique_lock lock{mutex_};
    if (const auto known = checksums_.find(name);
        known != checksums_.end() && known->second == sum) {
        return true;
    }
    if (unmovable_.contains(name)) {
        return false;
    }
    // A large piece takes a while, and the window's own small ones must not wait for it.
    lock.unlock();
    try {
        create_private_folder(folder_);
        write_file(file_of(name), seal_state(contents));
    } catch (const Failure& failure) {
        lock.lock();
        if (failing_.empty()) {
            notices_.complain(fmt::format("Your work cannot be kept for next time: {}. Save it to "
                                          "a file elsewhere, or set XDG_STATE_HOME.",
                                          failure.what()));
        }
        failing_.insert(name);
        return false;
    }
    lock.lock();
    failing_.erase(name);
    checksums_[name] = sum;
    return true;
}

} // namespace tessera

#pragma once

#include "platform/files.hpp"
#include "support/notices.hpp"

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace tessera {

/// Puts a line with the format version and a checksum in front of `contents`.
[[nodiscard]] std::string seal_state(std::string_view contents);
/// The contents of a sealed file. Throws InputError if it is damaged or from a later version.
[[nodiscard]] std::string_view unseal_state(std::string_view file);

/// Keeps named pieces of state between launches, each in the file NAME.state. It never throws:
/// whatever goes wrong, the user is told and the program goes on. Any thread may use it.
class StateStore {
public:
    /// Raise this when a piece's contents change meaning, and keep reading the older ones.
    static constexpr int format_version = 2;
    static constexpr std::size_t max_bytes = std::size_t{2} << 30U;

    /// While another window uses `folder`, this one gets a numbered folder inside it.
    StateStore(const std::filesystem::path& folder, Notices& notices);

    StateStore(const StateStore&) = delete;
    StateStore& operator=(const StateStore&) = delete;

    using Reader = std::function<void(std::string_view)>;
    /// Gives a piece's contents to `restore`, if there are any. If the file is damaged, or
    /// `restore` throws an Error, the file is set aside. True if the piece was restored.
    /// Contents that fail their checksum go to `salvage` instead, which may throw an Error too.
    bool load(const std::string& name, const Reader& restore, const Reader& salvage = {});

    /// Replaces a piece in one step, unless it is unchanged. True if it is now on the disk.
    bool save(const std::string& name, std::string_view contents);

    /// The names of the files that start with `prefix`, set-aside ones too, without extensions.
    [[nodiscard]] std::vector<std::string> names(std::string_view prefix) const;
    [[nodiscard]] bool has(const std::string& name) const;
    void remove(const std::string& name);
    /// Keeps a piece that is no longer read as the file NAME.`extension`, and gives its path.
    std::filesystem::path set_aside(const std::string& name, std::string_view extension);

    [[nodiscard]] Notices& notices() { return notices_; }

private:
    [[nodiscard]] std::filesystem::path file_of(const std::string& name) const;

    Notices& notices_;
    std::filesystem::path folder_;
    std::optional<platform::FileLock> lock_;

    std::mutex mutex_;
    /// The checksum of what each file holds.
    std::map<std::string, std::uint64_t> checksums_;
    /// Pieces whose last save failed. The user hears of a fault once, not at every attempt.
    std::set<std::string> failing_;
    /// Damaged files that could not be moved, and so must not be overwritten.
    std::set<std::string> unmovable_;
};

} // namespace tessera

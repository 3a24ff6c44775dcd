#include "script/permissions.hpp"

#include "platform/folders.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

#include <algorithm>
#include <atomic>
#include <random>

namespace tessera::script {
namespace {

namespace fs = std::filesystem;

std::atomic<bool> has_temporary_folder = false;

struct OwnedFolder {
    fs::path path;

    ~OwnedFolder() {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    }
};

/// Where a write to `path` would land. Empty if that cannot be told.
fs::path without_links(const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(path, error);
    // A link to a file that does not exist yet is left as it is, and so is one behind "missing/..".
    return error || fs::is_symlink(real, error) || real != fs::weakly_canonical(real, error)
               ? fs::path{}
               : real;
}

/// Hidden files do not count: the current folder is often the home, whose hidden files are run.
bool lies_in(const fs::path& path, const fs::path& folder) {
    const fs::path inside = path.lexically_relative(folder);
    return folder.has_relative_path() && !inside.empty() &&
           std::ranges::none_of(inside, [](const fs::path& part) {
               return part != "." && part.string().starts_with('.');
           });
}

} // namespace

const fs::path& temporary_folder() {
    static const OwnedFolder folder{[] {
        std::random_device random;
        fs::path path =
            fs::temp_directory_path() / fmt::format("tessera-{:08x}{:08x}", random(), random());
        create_private_folder(path);
        has_temporary_folder = true;
        return path;
    }()};
    return folder.path;
}

fs::path user_script_folder() {
    return platform::data_folder() / "scripts";
}

Permissions::Permissions(Host& host, const fs::path& folder, bool trusted)
    : host_{host}, trusted_{trusted ? std::optional{true} : std::nullopt} {
    std::error_code ignored;
    allow(folder);
    allow(fs::current_path(ignored));
    allow(platform::data_folder());
}

void Permissions::allow(const fs::path& path) {
    writable_.push_back(without_links(path));
}

void Permissions::require_write(const fs::path& path) {
    const fs::path real = without_links(path);
    const auto holds_it = [&](const fs::path& folder) { return lies_in(real, folder); };
    if (std::ranges::none_of(writable_, holds_it) &&
        !(has_temporary_folder && holds_it(without_links(temporary_folder())))) {
        require("write to " + (real.empty() ? path : real).string());
    }
}

void Permissions::require(const std::string& deed) {
    if (!trusted_.has_value()) {
        trusted_ = host_.ask({.kind = Question::Kind::permission,
                              .message = fmt::format("The script wants to {}.", deed),
                              .choices = {"Refuse", "Trust it"}}) == "Trust it";
    }
    if (!*trusted_) {
        throw Failure{"the script is not trusted to {}", deed};
    }
}

} // namespace tessera::script

#pragma once

#include "script/host.hpp"

#include <filesystem>

namespace tessera::script {

/// A folder of this process's own, which is made when it is first asked for and goes with it.
[[nodiscard]] const std::filesystem::path& temporary_folder();
/// Where users keep their own scripts and libraries.
[[nodiscard]] std::filesystem::path user_script_folder();

/// What a script may do beyond reading. For anything more the user is asked, once.
class Permissions {
public:
    /// `folder` is the script's own. A trusted script may do anything.
    Permissions(Host& host, const std::filesystem::path& folder, bool trusted);

    /// Allows a file or a folder that the user has chosen.
    void allow(const std::filesystem::path& path);
    /// Each of these throws Failure if the user does not allow it.
    void require_write(const std::filesystem::path& path);
    /// `deed` is such as "run the program ls".
    void require(const std::string& deed);

private:
    Host& host_;
    /// Without links.
    std::vector<std::filesystem::path> writable_;
    std::optional<bool> trusted_;
};

} // namespace tessera::script

#include "platform/folders.hpp"

#include "platform/environment.hpp"

#include <sstream>

namespace tessera::platform {
namespace {

namespace fs = std::filesystem;

/// A relative path counts as none, as the XDG specification says.
std::optional<fs::path> folder_in(const char* variable) {
    const fs::path folder = environment_variable(variable).value_or("");
    return folder.is_absolute() ? std::optional{folder} : std::nullopt;
}

fs::path usual_folder([[maybe_unused]] const char* on_linux) {
#ifdef _WIN32
    return folder_in("LOCALAPPDATA").value_or(home_folder() / "AppData" / "Local");
#elif defined(__APPLE__)
    return home_folder() / "Library/Application Support";
#else
    return home_folder() / on_linux;
#endif
}

} // namespace

fs::path home_folder() {
#ifdef _WIN32
    return environment_variable("USERPROFILE").value_or("C:\\");
#else
    return environment_variable("HOME").value_or("/");
#endif
}

fs::path state_folder() {
    return folder_in("XDG_STATE_HOME").value_or(usual_folder(".local/state")) / "tessera";
}

fs::path data_folder() {
    return folder_in("XDG_DATA_HOME").value_or(usual_folder(".local/share")) / "tessera";
}

std::vector<fs::path> golly_rule_folders() {
#ifdef _WIN32
    return {folder_in("APPDATA").value_or(home_folder()) / "Golly" / "Rules"};
#elif defined(__APPLE__)
    return {home_folder() / "Library/Application Support/Golly/Rules", "/Applications/Golly/Rules"};
#else
    std::vector<fs::path> folders{home_folder() / ".golly/Rules"};
    const std::string chosen = environment_variable("XDG_DATA_DIRS").value_or("");
    std::istringstream shared{chosen.empty() ? "/usr/local/share:/usr/share" : chosen};
    for (std::string folder; std::getline(shared, folder, ':');) {
        if (folder.starts_with('/')) {
            folders.push_back(fs::path{folder} / "golly/Rules");
        }
    }
    return folders;
#endif
}

} // namespace tessera::platform

#include "platform/data_folders.hpp"

#include "platform/environment.hpp"

#include <sstream>

namespace tessera::platform {

std::filesystem::path data_folder() {
    if (const std::filesystem::path chosen = environment_variable("XDG_DATA_HOME").value_or("");
        !chosen.empty()) {
        return chosen / "tessera";
    }
#ifdef __APPLE__
    return home_folder() / "Library/Application Support/tessera";
#else
    return home_folder() / ".local/share/tessera";
#endif
}

std::vector<std::filesystem::path> golly_rule_folders() {
#ifdef __APPLE__
    return {home_folder() / "Library/Application Support/Golly/Rules", "/Applications/Golly/Rules"};
#else
    std::vector<std::filesystem::path> folders{home_folder() / ".golly/Rules"};
    const std::string chosen = environment_variable("XDG_DATA_DIRS").value_or("");
    std::istringstream shared{chosen.empty() ? "/usr/local/share:/usr/share" : chosen};
    for (std::string folder; std::getline(shared, folder, ':');) {
        folders.push_back(std::filesystem::path{folder} / "golly/Rules");
    }
    return folders;
#endif
}

} // namespace tessera::platform

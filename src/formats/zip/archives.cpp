#include "formats/zip/archives.hpp"

#include "formats/limits.hpp"
#include "formats/zip/zip_archive.hpp"
#include "support/files.hpp"
#include "support/scanner.hpp"

namespace tessera {

std::optional<PathInZip> split_at_zip(const std::filesystem::path& path) {
    std::filesystem::path archive = path;
    while (archive.has_relative_path()) {
        archive = archive.parent_path();
        if (std::error_code error; std::filesystem::is_regular_file(archive, error)) {
            return PathInZip{archive,
                             path.generic_string().substr(archive.generic_string().size() + 1)};
        }
    }
    return std::nullopt;
}

std::vector<std::filesystem::path> openable_in_zip(const std::filesystem::path& path) {
    if (to_lower(path.extension().string()) != ".zip") {
        return {};
    }
    const std::string bytes = read_file(path, limits::file_bytes);
    std::vector<std::filesystem::path> paths;
    try {
        const formats::ZipArchive archive{bytes};
        for (const std::vector<std::string>& kind : {archive.patterns(), archive.scripts()}) {
            for (const std::string& inside : kind) {
                // Joined as text, so that a path that starts at the root stays in the archive.
                paths.emplace_back(path.string() + '/' + inside);
            }
        }
    } catch (const InputError& error) {
        throw InputError{"{}: {}", path.string(), error.what()};
    }
    return paths;
}

} // namespace tessera

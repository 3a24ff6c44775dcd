#include "formats/file_names.hpp"

#include "support/scanner.hpp"

#include <algorithm>
#include <array>

namespace tessera::formats {

bool has_gzip_extension(const std::filesystem::path& path) {
    return to_lower(path.extension().string()) == ".gz";
}

std::string inner_extension(const std::filesystem::path& path) {
    return to_lower((has_gzip_extension(path) ? path.stem() : path).extension().string());
}

bool has_pattern_extension(const std::filesystem::path& path) {
    constexpr std::array extensions{".rle", ".cells", ".lif", ".life", ".mc", ".mcl"};
    return std::ranges::find(extensions, inner_extension(path)) != extensions.end();
}

bool has_script_extension(const std::filesystem::path& path) {
    return to_lower(path.extension().string()) == ".lua";
}

bool has_rule_extension(const std::filesystem::path& path) {
    const std::string extension = to_lower(path.extension().string());
    return extension == ".rule" || extension == ".table" || extension == ".tree";
}

bool names_rule(const std::filesystem::path& path) {
    const std::string name = path.stem().string();
    return has_rule_extension(path) && !name.starts_with('.') && !name.ends_with("-shared");
}

} // namespace tessera::formats

#include "formats/zip/zip_archive.hpp"

#include "formats/file_names.hpp"
#include "formats/limits.hpp"
#include "support/scanner.hpp"

#include <zip.h>

#include <algorithm>

namespace tessera::formats {
namespace {

zip_t* open_zip(std::string_view bytes) {
    zip_error_t error;
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, void (*)(zip_error_t*)> finished{&error, zip_error_fini};
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
    zip_t* archive = source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr;
    if (archive == nullptr) {
        zip_source_free(source);
        throw InputError{"the zip archive is damaged ({})", zip_error_strerror(&error)};
    }
    return archive;
}

/// Some Windows programs write their own separator, against the format's rules.
std::string with_slashes(std::string path) {
    std::ranges::replace(path, '\\', '/');
    return path;
}

/// A pattern often has no extension. Text files are patterns only where there are no others.
bool may_be_pattern(const std::string& path, bool as_text) {
    const std::filesystem::path name = to_lower(std::filesystem::path{path}.filename().string());
    const std::string stem = name.stem().string();
    if (name.empty() || stem.starts_with('.') || stem.starts_with("readme") ||
        stem.starts_with("licen") || path.starts_with("__MACOSX")) {
        return false;
    }
    const std::string extension = inner_extension(name);
    return as_text ? extension == ".txt"
                   : has_pattern_extension(name) || extension.empty() || extension == ".csv";
}

} // namespace

bool is_zip(std::string_view bytes) {
    return bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6");
}

ZipArchive::ZipArchive(std::string_view bytes) : archive_{open_zip(bytes), zip_discard} {
    const auto count = static_cast<std::size_t>(zip_get_num_entries(archive_.get(), 0));
    if (count > limits::zip_files) {
        throw InputError{"the zip archive is past the size limit of {} files; unpack it",
                         limits::zip_files};
    }
    for (std::size_t index = 0; index < count; ++index) {
        const char* path = zip_get_name(archive_.get(), index, 0);
        paths_.push_back(with_slashes(path != nullptr ? path : ""));
    }
    if (std::ranges::find(paths_, "[Content_Types].xml") != paths_.end() ||
        std::ranges::find(paths_, "mimetype") != paths_.end()) {
        throw InputError{
            "this is an office document, not a pattern format; copy its cells, or save it as CSV"};
    }
}

std::vector<std::string> ZipArchive::patterns() const {
    std::vector<std::string> found;
    for (const bool as_text : {false, true}) {
        if (found.empty()) {
            std::ranges::copy_if(paths_, std::back_inserter(found), [&](const std::string& path) {
                return may_be_pattern(path, as_text);
            });
        }
    }
    std::ranges::sort(found);
    return found;
}

std::vector<std::string> ZipArchive::scripts() const {
    std::vector<std::string> found;
    std::ranges::copy_if(paths_, std::back_inserter(found), [](const std::string& path) {
        return has_script_extension(path) && !path.starts_with("__MACOSX");
    });
    std::ranges::sort(found);
    return found;
}

std::set<std::string> ZipArchive::rule_names() const {
    std::set<std::string> names;
    for (const std::string& inside : paths_) {
        if (const std::filesystem::path path = inside; names_rule(path)) {
            names.insert(path.stem().string());
        }
    }
    return names;
}

std::string ZipArchive::read(const std::string& path, std::size_t max_bytes) const {
    const auto found = std::ranges::find(paths_, with_slashes(path));
    const auto index = static_cast<zip_uint64_t>(found - paths_.begin());
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file{
        zip_fopen_index(archive_.get(), index, 0), zip_fclose};
    if (!file) {
        throw InputError{"{} cannot be read from the zip archive ({})", quoted_excerpt(path),
                         found == paths_.end() ? "No such file" : zip_strerror(archive_.get())};
    }
    // The size that the archive declares is not trusted.
    std::string bytes;
    std::string block(std::size_t{1} << 16U, 0);
    while (const zip_int64_t count = zip_fread(file.get(), block.data(), block.size())) {
        if (count < 0) {
            throw InputError{"{} in the zip archive is damaged ({})", quoted_excerpt(path),
                             zip_file_strerror(file.get())};
        }
        bytes.append(block, 0, static_cast<std::size_t>(count));
        if (bytes.size() > max_bytes) {
            throw InputError{"{} in the zip archive expands past the size limit of {} MiB",
                             quoted_excerpt(path), max_bytes >> 20U};
        }
    }
    return bytes;
}

RulePlace ZipArchive::rules(std::string label) const {
    return {std::move(label), [this](const std::string& file) -> std::optional<std::string> {
                for (const std::string& path : paths_) {
                    if (to_lower(std::filesystem::path{path}.filename().string()) ==
                        to_lower(file)) {
                        return read(path, limits::rule_file_bytes);
                    }
                }
                return std::nullopt;
            }};
}

} // namespace tessera::formats

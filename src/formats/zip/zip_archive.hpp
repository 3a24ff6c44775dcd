#pragma once

#include "formats/rule_search.hpp"

#include <memory>
#include <set>

struct zip;

namespace tessera::formats {

[[nodiscard]] bool is_zip(std::string_view bytes);

/// Reads the files of a zip into memory. Nothing in it is run, and nothing is written.
class ZipArchive {
public:
    /// The bytes must outlast it. Throws InputError if they are damaged, or list too many files.
    explicit ZipArchive(std::string_view bytes);

    /// The paths of the files that may be patterns: not rules, scripts, documents or pictures.
    [[nodiscard]] std::vector<std::string> patterns() const;
    [[nodiscard]] std::vector<std::string> scripts() const;
    [[nodiscard]] std::set<std::string> rule_names() const;
    /// Throws InputError if the file is missing, damaged or larger than that.
    [[nodiscard]] std::string read(const std::string& path, std::size_t max_bytes) const;
    /// Its rule files, in whichever of its folders. The archive must outlast the place.
    [[nodiscard]] RulePlace rules(std::string label) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> archive_;
    std::vector<std::string> paths_;
};

} // namespace tessera::formats

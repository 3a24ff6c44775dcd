#include "library/library.hpp"

#include "formats/file_names.hpp"
#include "formats/pattern_file.hpp"
#include "support/embedded.hpp"
#include "support/error.hpp"
#include "support/scanner.hpp"

#include <fmt/format.h>

namespace tessera {
namespace embedded {
std::span<const EmbeddedFile> patterns();
}

namespace {

/// Removes the comment that starts with `label`, and returns the rest of it.
std::string take_comment(Description& description, std::string_view label) {
    const auto found = std::ranges::find_if(
        description.comments, [&](const std::string& line) { return line.starts_with(label); });
    if (found == description.comments.end()) {
        throw std::logic_error{fmt::format("{} has no \"{}\" comment", description.name, label)};
    }
    std::string value{trimmed(std::string_view{*found}.substr(label.size()))};
    description.comments.erase(found);
    return value;
}

std::vector<LibraryEntry> read_library() {
    std::vector<LibraryEntry> entries;
    for (const EmbeddedFile& file : embedded::patterns()) {
        Pattern pattern = read_pattern(file.contents, file.name,
                                       {.keep_marks = true, .built_in_rules_only = true})
                              .pattern;
        entries.push_back({take_comment(pattern.description, "Category:"),
                           take_comment(pattern.description, "Behaviour:"), std::move(pattern)});
    }
    std::ranges::sort(entries, {}, [](const LibraryEntry& entry) {
        return std::tuple{std::ranges::find(library_categories, entry.category),
                          entry.pattern.cells.population(), entry.pattern.description.name};
    });
    return entries;
}

bool named_like_a_pattern(const std::filesystem::path& path) {
    return formats::has_pattern_extension(path) || formats::inner_extension(path) == ".zip";
}

/// Whether `lowered` has "period N" or, as a gun's behaviour does, "every N".
bool states_period(std::string_view lowered, std::int64_t period) {
    for (Scanner words{lowered}; !words.done(); words.take_char()) {
        if ((words.take("period ") || words.take("every ")) && words.take_unsigned() == period) {
            return true;
        }
    }
    return false;
}

} // namespace

Generation LibraryEntry::showpiece_generation() const {
    Scanner words{behaviour};
    const bool counts_cells = words.take_unsigned() && words.take(" cells at generation ");
    return counts_cells ? words.take_unsigned().value_or(0) : 0;
}

std::span<const LibraryEntry> pattern_library() {
    static const std::vector<LibraryEntry> entries = read_library();
    return entries;
}

bool matches_search(std::string_view text, std::string_view query) {
    const std::string lowered = to_lower(text);
    for (Scanner words{query}; !words.done();) {
        const std::string_view word = words.take_while([](char c) { return !is_space(c); });
        words.skip_spaces();
        const auto period = to_lower(word) == "period" ? words.take_unsigned() : std::nullopt;
        if (period ? !states_period(lowered, *period)
                   : lowered.find(to_lower(word)) == std::string::npos) {
            return false;
        }
    }
    return true;
}

FolderListing list_patterns(const std::filesystem::path& folder) {
    namespace fs = std::filesystem;
    std::error_code error;
    fs::recursive_directory_iterator walk{folder, fs::directory_options::skip_permission_denied,
                                          error};
    if (error) {
        throw InputError{"{}: the folder cannot be read: {}", folder.string(), error.message()};
    }
    FolderListing listing;
    for (int visited = 0; walk != fs::end(walk) && visited < FolderListing::max_visited;
         walk.increment(error), ++visited) {
        if (walk->path().filename().string().starts_with('.')) {
            walk.disable_recursion_pending();
        } else if (named_like_a_pattern(walk->path()) && walk->is_regular_file(error)) {
            listing.files.push_back(walk->path());
        }
    }
    listing.complete = walk == fs::end(walk) && !error;
    std::ranges::sort(listing.files);
    return listing;
}

} // namespace tessera

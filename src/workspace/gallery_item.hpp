#pragma once

#include "library/library.hpp"
#include "render/picture.hpp"
#include "rules/presets.hpp"

#include <optional>
#include <variant>

namespace tessera {

/// A pattern on offer for browsing: a built-in one, a file that has not been read yet, or the soup
/// that shows a preset off.
struct GalleryItem {
    std::variant<const LibraryEntry*, std::filesystem::path, const Preset*> source;
    /// A category, or a subfolder.
    std::string group;
    std::string name;
    /// All that is known about it, as lines.
    std::string story;

    /// Whether every word of the query is in its group or its story.
    [[nodiscard]] bool matches(std::string_view query) const {
        return matches_search(group + ' ' + story, query);
    }
    /// Throws InputError if the file is no pattern.
    [[nodiscard]] Pattern pattern() const;
    /// A picture of at most this size. Empty for a file that is unreadable, or too large to be
    /// worth reading for this. Any thread may call it.
    [[nodiscard]] std::optional<Picture> thumbnail(int width, int height,
                                                   const Palette& palette) const;
};

/// A soup shows most rules off, but circuits, ants and loops have to be built.
[[nodiscard]] Pattern start_for(const Rule& rule, std::uint64_t seed);

[[nodiscard]] std::vector<GalleryItem> library_items();
/// The files of a listing of `folder`, grouped by subfolder.
[[nodiscard]] std::vector<GalleryItem> folder_items(const std::filesystem::path& folder,
                                                    const FolderListing& listing);

} // namespace tessera

#pragma once

#include "workspace/gallery_item.hpp"
#include "workspace/workspace.hpp"

#include <set>

namespace tessera {

/// What the Patterns page shows: the library by category, or a folder as a tree.
class PatternBrowser {
public:
    /// A category or a folder, with the patterns directly in it.
    struct Branch {
        /// A path within the folder. It is empty for the folder itself.
        std::string group;
        /// How many folders it is in, and how many patterns are at any depth in it.
        int depth = 0;
        int count = 0;
        bool open = true;
        /// Empty while it is closed.
        std::vector<const GalleryItem*> items;
    };

    explicit PatternBrowser(Workspace& workspace) : workspace_{workspace} {}

    /// All patterns, then each category, then the user's folder.
    [[nodiscard]] static std::span<const std::string_view> shelves();
    [[nodiscard]] int shelf() const { return shelf_; }
    [[nodiscard]] bool shows_folder() const { return shelf_ + 1 == std::ssize(shelves()); }
    void show_shelf(int shelf);
    /// Looks through a folder, which is remembered.
    void show_folder(const std::filesystem::path& folder);
    /// Leaves what has all of these words, and opens its folders.
    void search(std::string query);
    void toggle(const std::string& group);

    /// Call in each frame. True if a folder's files have just come.
    bool update();
    [[nodiscard]] bool looking() const { return scan_.active(); }
    [[nodiscard]] const std::string& problem() const { return problem_; }
    /// All that is on the shelf, whatever the search.
    [[nodiscard]] const std::vector<GalleryItem>& items() const;
    /// Those that are not inside a closed one, each before those in it.
    [[nodiscard]] const std::vector<Branch>& branches();

    void open(const GalleryItem& item);
    /// Opens the match that is so many after the last one opened, and the folders that it is in.
    void step(int steps);
    /// The last one opened, or null.
    [[nodiscard]] const GalleryItem* current() const { return current_; }

private:
    [[nodiscard]] std::vector<const GalleryItem*> matches() const;
    void reveal(const GalleryItem& item);
    void open_for_search();

    Workspace& workspace_;
    int shelf_ = 0;
    std::string query_;
    std::vector<GalleryItem> files_;
    Job<FolderListing> scan_;
    std::string problem_;
    std::set<std::string> open_;
    /// Empty until it is asked for, since reading the library takes a moment.
    std::optional<std::vector<Branch>> branches_;
    const GalleryItem* current_ = nullptr;
};

} // namespace tessera

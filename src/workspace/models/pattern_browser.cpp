#include "workspace/models/pattern_browser.hpp"

#include <map>

namespace tessera {
namespace {

/// The groups that lead to an item, from the outermost to its own.
std::vector<std::string> groups_of(const GalleryItem& item) {
    std::vector<std::string> groups;
    std::filesystem::path path;
    for (const std::filesystem::path& part : std::filesystem::path{item.group}) {
        groups.push_back((path /= part).string());
    }
    return groups.empty() ? std::vector<std::string>{""} : groups;
}

} // namespace

std::span<const std::string_view> PatternBrowser::shelves() {
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> all{"All patterns"};
        all.insert(all.end(), library_categories.begin(), library_categories.end());
        all.emplace_back("My folder");
        return all;
    }();
    return names;
}

const std::vector<GalleryItem>& PatternBrowser::items() const {
    static const std::vector<GalleryItem> library = library_items();
    return shows_folder() ? files_ : library;
}

void PatternBrowser::show_shelf(int shelf) {
    shelf_ = shelf;
    branches_.reset();
    if (const std::string& folder = workspace_.settings().pattern_folder;
        shows_folder() && !folder.empty()) {
        scan_.start([folder](const ProgressListener&) { return list_patterns(folder); });
    }
}

void PatternBrowser::show_folder(const std::filesystem::path& folder) {
    workspace_.settings().pattern_folder = folder.string();
    show_shelf(static_cast<int>(shelves().size()) - 1);
}

bool PatternBrowser::update() {
    try {
        const std::optional<FolderListing> listing = scan_.take();
        if (!listing) {
            return false;
        }
        files_ = folder_items(workspace_.settings().pattern_folder, *listing);
        problem_ = listing->complete ? "" : "Some files are left out; choose a smaller folder.";
    } catch (const Error& error) {
        files_.clear();
        problem_ = error.what();
    }
    current_ = nullptr;
    open_for_search();
    return true;
}

void PatternBrowser::search(std::string query) {
    query_ = std::move(query);
    open_for_search();
}

void PatternBrowser::open_for_search() {
    constexpr std::size_t few = 24;
    open_.clear();
    branches_.reset();
    if (!query_.empty() || files_.size() <= few) {
        std::ranges::for_each(files_, std::bind_front(&PatternBrowser::reveal, this));
    }
}

void PatternBrowser::toggle(const std::string& group) {
    if (open_.erase(group) == 0) {
        open_.insert(group);
    }
    branches_.reset();
}

void PatternBrowser::reveal(const GalleryItem& item) {
    std::ranges::move(groups_of(item), std::inserter(open_, open_.end()));
    branches_.reset();
}

std::vector<const GalleryItem*> PatternBrowser::matches() const {
    const std::string_view category = shelves()[static_cast<std::size_t>(shelf_)];
    std::vector<const GalleryItem*> found;
    for (const GalleryItem& item : items()) {
        if ((shelf_ == 0 || shows_folder() || item.group == category) && item.matches(query_)) {
            found.push_back(&item);
        }
    }
    return found;
}

const std::vector<PatternBrowser::Branch>& PatternBrowser::branches() {
    if (branches_) {
        return *branches_;
    }
    std::vector<Branch>& all = branches_.emplace();
    std::map<std::string, std::size_t> places;
    for (const GalleryItem* item : matches()) {
        for (int depth = 0; const std::string& group : groups_of(*item)) {
            const auto [place, is_new] = places.try_emplace(group, all.size());
            if (is_new) {
                all.push_back(
                    {group, depth, 0, !shows_folder() || group.empty() || open_.contains(group)});
            }
            Branch& branch = all[place->second];
            ++branch.count;
            ++depth;
            if (!branch.open) {
                break;
            }
            if (group == item->group) {
                branch.items.push_back(item);
            }
        }
    }
    return all;
}

void PatternBrowser::open(const GalleryItem& item) {
    current_ = &item;
    if (const auto* file = std::get_if<std::filesystem::path>(&item.source)) {
        workspace_.importer().open(*file, Arrival::browsed);
    } else {
        workspace_.start({item.pattern()});
        workspace_.set_running(true);
    }
}

void PatternBrowser::step(int steps) {
    const std::vector<const GalleryItem*> found = matches();
    if (found.empty()) {
        return;
    }
    const auto last = std::ranges::find(found, current_);
    const Coordinate from = last == found.end() && steps > 0 ? -1 : last - found.begin();
    open(*found[static_cast<std::size_t>(floor_mod(from + steps, std::ssize(found)))]);
    reveal(*current_);
}

} // namespace tessera

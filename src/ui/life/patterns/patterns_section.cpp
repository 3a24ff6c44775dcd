#include "ui/life/patterns/gallery.hpp"
#include "ui/life/sections.hpp"
#include "ui/shell/frame.hpp"
#include "ui/widgets/widgets.hpp"

namespace tessera::ui {
namespace {

constexpr std::string_view every_category = "All patterns";
constexpr std::string_view own_folder = "My folder";

std::vector<std::string_view> shelf_names() {
    std::vector<std::string_view> names{every_category};
    std::ranges::copy(library_categories, std::back_inserter(names));
    names.push_back(own_folder);
    return names;
}

class PatternsSection final : public Section {
public:
    explicit PatternsSection(LifeContext life) : life_{life}, gallery_{life.workspace} {}

    std::string_view name() const override { return "Patterns"; }

    void draw() override {
        const bool searched =
            text_field("Search", query_, "Search: gun, period 3, Conway…").changed;
        const bool switched = choice("Show", shelves_, shelf_);
        if (switched && shelf() == own_folder) {
            scan_folder();
        }
        if (searched || switched || !shown_) {
            filter();
        }
        if (shelf() == own_folder) {
            draw_folder();
        }
        if (shown_->empty() && !items().empty()) {
            note("No pattern here has all of those words.");
        }
        gallery_.draw(*shown_);
    }

private:
    std::string_view shelf() const { return shelves_.at(static_cast<std::size_t>(shelf_)); }
    std::string& folder() const { return life_.workspace.settings().pattern_folder; }
    const std::vector<GalleryItem>& items() const {
        static const std::vector<GalleryItem> library = library_items();
        return shelf() == own_folder ? files_ : library;
    }

    void filter() {
        const bool any_group = shelf() == every_category || shelf() == own_folder;
        shown_.emplace();
        for (const GalleryItem& item : items()) {
            if ((any_group || item.group == shelf()) && item.matches(query_)) {
                shown_->push_back(&item);
            }
        }
        gallery_.rewind();
    }

    void draw_folder() {
        const std::string title = std::filesystem::path{folder()}.filename().string();
        const float room = ImGui::GetContentRegionAvail().x - px(39);
        if (button(title.empty() ? "Choose a folder" : title, {.icon = icons::folder,
                                                               .tip = "Choose a folder of patterns",
                                                               .width = room,
                                                               .name = "Choose a folder"})) {
            life_.picker.ask({.title = "Choose a folder of patterns",
                              .purpose = FilePicker::Purpose::folder,
                              .chosen = [this](const std::filesystem::path& chosen) {
                                  folder() = chosen.string();
                                  scan_folder();
                              }});
        }
        ImGui::SameLine();
        if (icon_button(icons::restart, "Look again", {.enabled = !folder().empty()})) {
            scan_folder();
        }
        take_listing();
        if (scan_.active()) {
            note("Looking…");
            redraw_after(0.05);
        } else if (files_.empty() && problem_.empty()) {
            note("Your own .rle, .cells, .lif, .mc and .mcl files appear here, from subfolders "
                 "too.");
        }
        error_text(problem_);
    }

    void scan_folder() {
        if (!folder().empty()) {
            scan_.start(
                [folder = folder()](const ProgressListener&) { return list_patterns(folder); });
        }
    }

    void take_listing() {
        try {
            const std::optional<FolderListing> listing = scan_.take();
            if (!listing) {
                return;
            }
            files_ = folder_items(folder(), *listing);
            problem_ = listing->complete ? "" : "Some files are left out; choose a smaller folder.";
        } catch (const Error& error) {
            files_.clear();
            problem_ = error.what();
        }
        gallery_.forget_pictures();
        filter();
    }

    LifeContext life_;
    Gallery gallery_;
    std::vector<std::string_view> shelves_ = shelf_names();
    int shelf_ = 0;
    std::string query_;
    /// What the shelf and the query let through. Empty until the page is first drawn.
    std::optional<std::vector<const GalleryItem*>> shown_;

    std::vector<GalleryItem> files_;
    std::string problem_;
    Job<FolderListing> scan_;
};

} // namespace

std::unique_ptr<Section> make_patterns_section(LifeContext context) {
    return std::make_unique<PatternsSection>(context);
}

} // namespace tessera::ui

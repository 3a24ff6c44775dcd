#include "workspace/gallery_item.hpp"

#include "analysis/identify.hpp"
#include "formats/pattern_file.hpp"
#include "render/painter.hpp"
#include "rules/formulas/wolfram.hpp"
#include "rules/rule_text.hpp"
#include "support/error.hpp"
#include "world/excerpt.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tessera {
namespace {

constexpr std::uintmax_t largest_pictured_file = std::uintmax_t{512} << 10U;

/// A thumbnail shows the ages and trails of this many generations.
constexpr Generation thumbnail_exposure = 8;

/// When to picture an entry. One that repeats is shown some whole periods on: the same shape, but
/// with ages and trails.
Generation pictured_generation(const LibraryEntry& entry) {
    constexpr Generation longest_period = 48;
    if (entry.showpiece_generation() > 0) {
        return entry.showpiece_generation();
    }
    const Identity identity = *identify(*side_engine(entry.pattern), longest_period);
    if (!identity.cycle || identity.generations > 0) {
        return 0;
    }
    return ceil_div(thumbnail_exposure, identity.cycle->period) * identity.cycle->period;
}

Picture picture_at(const Pattern& pattern, Generation generation, int width, int height,
                   Palette palette, const std::optional<Rect>& shown = {}) {
    const std::unique_ptr<Engine> engine = side_engine(pattern);
    const Generation exposure = std::min(generation, thumbnail_exposure);
    engine->step(generation - exposure);
    const Pattern earlier = snapshot(*engine);
    engine->step(exposure);
    const Rect region = shown.value_or(engine->statistics().bounds.expanded(1));
    // Faint trails leave the shape easy to recognise.
    palette.trail = mix(palette.background, palette.trail, 0.45);
    Painter painter{Framing::boxed(region, pattern.rule, width, height, std::max(height / 7, 1)),
                    {.palette = palette}};
    engine->load(earlier);
    painter.look_at(*engine);
    for (Generation step = 0; step < exposure; ++step) {
        engine->step(1);
        painter.look_at(*engine);
    }
    return painter.paint();
}

/// The cells of a file on the infinite plane, if it is a pattern and a small file.
std::optional<Pattern> pattern_to_picture(const std::filesystem::path& file) try {
    std::error_code error;
    if (std::filesystem::file_size(file, error) > largest_pictured_file) {
        return std::nullopt;
    }
    Pattern pattern = load_pattern(file, with_marks).pattern;
    pattern.grid = {};
    // A few lines of macrocell can stand for gigabytes of cells, which only HashLife keeps small.
    constexpr double most_chunks = 4096;
    if (pattern.cells.chunk_count() > most_chunks) {
        // The picture then shows densities, which are the same under any rule.
        pattern.rule = pattern.cells.highest_state() > 1 ? parse_rule("B2/S/C256").rule : Rule{};
    }
    return pattern;
} catch (const InputError&) {
    // Opening the file says what is wrong with it.
    return std::nullopt;
}

std::string story_of(const LibraryEntry& entry) {
    const Description& about = entry.pattern.description;
    std::vector<std::string> lines{about.name + ": " + entry.behaviour};
    std::ranges::copy(about.comments, std::back_inserter(lines));
    if (!about.author.empty()) {
        lines.push_back("Found by " + about.author);
    }
    if (entry.pattern.rule != Rule{}) {
        lines.push_back("Rule " + to_string(entry.pattern.rule));
    }
    return fmt::to_string(fmt::join(lines, "\n"));
}

} // namespace

Pattern GalleryItem::pattern() const {
    if (const auto* preset = std::get_if<const Preset*>(&source)) {
        return start_for(parse_rule((*preset)->rule).rule, 1);
    }
    const auto* file = std::get_if<std::filesystem::path>(&source);
    return file != nullptr ? load_pattern(*file, with_marks).pattern
                           : std::get<const LibraryEntry*>(source)->pattern;
}

std::optional<Picture> GalleryItem::thumbnail(int width, int height, const Palette& palette) const {
    if (const auto* entry = std::get_if<const LibraryEntry*>(&source)) {
        return picture_at((*entry)->pattern, pictured_generation(**entry), width, height, palette);
    }
    if (std::holds_alternative<const Preset*>(source)) {
        // By then most soups have taken on the rule's own look.
        constexpr Generation settled = 60;
        constexpr int rows = 36;
        const Pattern soup = pattern();
        const int scale = soup.rule.range() > 1 ? 1 : std::max(height / rows, 2);
        return picture_at(soup, settled, width, height, palette,
                          soup.grid.bounded() && !wolfram_number(soup.rule)
                              ? std::optional{Rect::centred(width / scale, height / scale)}
                              : std::nullopt);
    }
    const std::optional<Pattern> pattern =
        pattern_to_picture(std::get<std::filesystem::path>(source));
    try {
        return pattern ? std::optional{picture_at(*pattern, 0, width, height, palette)}
                       : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt; // No engine holds it.
    }
}

Pattern start_for(const Rule& rule, std::uint64_t seed) {
    if (const Preset* preset = find_preset(rule); preset != nullptr && preset->density == 0) {
        return std::ranges::find(
                   pattern_library(), rule,
                   [](const LibraryEntry& entry) -> const Rule& { return entry.pattern.rule; })
            ->pattern;
    }
    return showcase(rule, seed);
}

std::vector<GalleryItem> library_items() {
    std::vector<GalleryItem> items;
    for (const LibraryEntry& entry : pattern_library()) {
        items.push_back({.source = &entry,
                         .group = entry.category,
                         .name = entry.pattern.description.name,
                         .story = story_of(entry)});
    }
    return items;
}

std::vector<GalleryItem> folder_items(const std::filesystem::path& folder,
                                      const FolderListing& listing) {
    std::vector<GalleryItem> items;
    for (const std::filesystem::path& file : listing.files) {
        const std::filesystem::path relative = file.lexically_relative(folder);
        items.push_back({.source = file,
                         .group = relative.parent_path().string(),
                         .name = file.stem().string(),
                         .story = relative.string()});
    }
    // As paths, so that a folder is directly followed by all that is in it.
    std::ranges::stable_sort(
        items, {}, [](const GalleryItem& item) { return std::filesystem::path{item.group}; });
    return items;
}

} // namespace tessera

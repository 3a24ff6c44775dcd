#include "library/library.hpp"

#include "analysis/identify.hpp"
#include "catch.hpp"
#include "engines/engines.hpp"
#include "rules/presets.hpp"
#include "support/files.hpp"
#include "temporary_folder.hpp"

#include <fmt/format.h>

#include <set>

using namespace tessera;

namespace {

std::string cycle_in_words(const Identity& identity) {
    const Cycle& cycle = *identity.cycle;
    if (identity.generations > 0) {
        // Blocks and blinkers are ash; anything slower is worth a mention.
        return fmt::format("{} after {} generations",
                           cycle.period > 2 ? fmt::format("Period {}", cycle.period) : "Settles",
                           identity.generations);
    }
    if (identity.kind == PatternKind::still_life) {
        return fmt::format("Still life of {} cells", cycle.min_population);
    }
    return identity.kind == PatternKind::spaceship
               ? fmt::format("{}, period {}", cycle.speed(), cycle.period)
               : fmt::format("Period {}", cycle.period);
}

/// What the entry really does, in the words that entries use.
std::string observed_behaviour(const LibraryEntry& entry) {
    const auto engine = make_engine({.without_opengl = true}, {});
    engine->load(entry.pattern);
    if (const Generation generation = entry.showpiece_generation(); generation > 0) {
        engine->step(generation);
        return fmt::format("{} cells at generation {}", engine->statistics().population,
                           generation);
    }
    // A rhythm shows soon after it starts, and watching for longer only takes more time.
    for (Generation limit = 400; limit < 10'000; limit *= 2) {
        engine->load(entry.pattern);
        const Identity identity = identify(*engine, limit).value();
        if (identity.kind == PatternKind::dies) {
            return fmt::format("Dies after {} generations", identity.generations);
        }
        if (identity.cycle) {
            return cycle_in_words(identity);
        }
        if (const auto trend = identity.trend) {
            return trend->growth == 0 ? fmt::format("Settles after {} generations", trend->since)
                                      : fmt::format("Gains {} cells every {} generations",
                                                    trend->growth, trend->period);
        }
    }
    return "unknown";
}

} // namespace

TEST_CASE("each library pattern does what it says") {
    for (const LibraryEntry& entry : pattern_library()) {
        CAPTURE(entry.pattern.description.name);
        CHECK(observed_behaviour(entry) == entry.behaviour);
    }
}

TEST_CASE("the library's entries are named, described and sorted into its categories") {
    std::set<std::string> names;
    std::vector<std::string_view> categories;
    for (const LibraryEntry& entry : pattern_library()) {
        const Description& about = entry.pattern.description;
        CAPTURE(about.name);
        CHECK(names.insert(about.name).second);
        CHECK(about.comments.size() == 1);
        if (categories.empty() || categories.back() != entry.category) {
            categories.emplace_back(entry.category);
        }
    }
    CHECK(names.size() >= 60);
    CHECK(std::ranges::equal(categories, library_categories));
}

TEST_CASE("each preset without a random start has one in the library") {
    std::set<const Preset*> shown;
    for (const LibraryEntry& entry : pattern_library()) {
        shown.insert(find_preset(entry.pattern.rule));
    }
    for (const Preset& preset : presets()) {
        CAPTURE(preset.name);
        CHECK((preset.density > 0 || shown.contains(&preset)));
    }
}

TEST_CASE("a search needs every word, in any case and order") {
    CHECK(matches_search("Gosper glider gun", ""));
    CHECK(matches_search("Gosper glider gun", "  GUN  gosp "));
    CHECK_FALSE(matches_search("Gosper glider gun", "gun simkin"));
}

TEST_CASE("a search for a period finds that period alone") {
    CHECK(matches_search("Pulsar: Period 3", "period  3 pulsar"));
    CHECK(matches_search("Gains 5 cells every 30 generations", "Period 30"));
    CHECK_FALSE(matches_search("Shuttle: Period 30", "period 3"));
    CHECK_FALSE(matches_search("c/3 orthogonal, period 6", "period 3"));
}

TEST_CASE("a folder's listing has its patterns, in subfolders too") {
    const TemporaryFolder folder;
    std::filesystem::create_directories(folder / "ships.rle");
    std::filesystem::create_directories(folder / ".hidden");
    for (const char* name :
         {"b.RLE", "a.mc.gz", "notes.txt", "x.tar.gz", "ships.rle/ç.cells", ".hidden/d.rle"}) {
        write_file(folder / name, "o!");
    }
    const FolderListing listing = list_patterns(folder.path());
    CHECK(listing.complete);
    CHECK(listing.files ==
          std::vector{folder / "a.mc.gz", folder / "b.RLE", folder / "ships.rle/ç.cells"});
    CHECK_THROWS_WITH(list_patterns(folder / "missing"), mentions("cannot be read"));
}

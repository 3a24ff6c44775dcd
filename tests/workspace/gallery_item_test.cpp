#include "workspace/gallery_item.hpp"

#include "catch.hpp"
#include "formats/pattern_file.hpp"
#include "rules/rule_text.hpp"
#include "solid_square.hpp"
#include "support/files.hpp"
#include "temporary_folder.hpp"

#include <set>

using namespace tessera;

TEST_CASE("each built-in pattern has a thumbnail that shows something") {
    for (const GalleryItem& item : library_items()) {
        CAPTURE(item.name);
        const Picture picture = item.thumbnail(140, 80, palettes().front()).value();
        CHECK(picture.width <= 140);
        CHECK(picture.height <= 80);
        CHECK(std::ranges::min(picture.pixels) != std::ranges::max(picture.pixels));
    }
}

TEST_CASE("a search looks at category, behaviour, discoverer and rule") {
    const auto found_by = [](std::string_view query) {
        std::set<std::string> names;
        for (const GalleryItem& item : library_items()) {
            if (item.matches(query)) {
                names.insert(item.name);
            }
        }
        return names;
    };
    CHECK(found_by("spaceships c/7 ball") == std::set<std::string>{"Loafer"});
    CHECK(found_by("b36/s23") == std::set<std::string>{"Replicator"});
}

TEST_CASE("a folder's items are grouped by subfolder, and a bad file fails only when opened") {
    const TemporaryFolder folder;
    std::filesystem::create_directories(folder / "b");
    write_file(folder / "a.rle", "3o!");
    write_file(folder / "b/empty.rle", "x = 0, y = 0\n!");
    write_file(folder / "c.rle", "x = 1, y = 1, rule = NoSuchRule\no!");

    const std::vector<GalleryItem> items =
        folder_items(folder.path(), list_patterns(folder.path()));
    REQUIRE(items.size() == 3);
    CHECK(items[0].pattern().cells.population() == 3);
    CHECK(items[0].thumbnail(40, 40, palettes().front()).has_value());
    CHECK_FALSE(items[1].thumbnail(40, 40, palettes().front()).has_value());
    CHECK_THROWS_WITH(items[1].pattern(), mentions("NoSuchRule"));
    CHECK(items[2].group == "b");
    CHECK(items[2].thumbnail(40, 40, palettes().front()).has_value());
}

TEST_CASE("a tiny macrocell file of a huge square gets its picture without being expanded") {
    const TemporaryFolder folder;
    const Rule rule = parse_rule(GENERATE("B3/S23", "R2,C2,S5-9,B7-8")).rule;
    // Cell by cell, this would be far past what any engine holds.
    save_pattern({solid_square(24), rule}, folder / "solid.mc");
    const auto picture =
        GalleryItem{.source = folder / "solid.mc"}.thumbnail(40, 40, palettes().front());
    REQUIRE(picture);
    CHECK(picture->at(picture->width / 2, picture->height / 2) != palettes().front().background);
}

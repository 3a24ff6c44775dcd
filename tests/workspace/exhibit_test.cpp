#include "workspace/exhibit.hpp"

#include "catch.hpp"
#include "support/files.hpp"
#include "temporary_folder.hpp"

#include <set>

using namespace tessera;

TEST_CASE("each built-in pattern has a thumbnail that shows something") {
    for (const Exhibit& exhibit : library_exhibits()) {
        CAPTURE(exhibit.name);
        const Picture picture = exhibit.thumbnail(140, 80, palettes().front()).value();
        CHECK(picture.width <= 140);
        CHECK(picture.height <= 80);
        CHECK(std::ranges::min(picture.pixels) != std::ranges::max(picture.pixels));
    }
}

TEST_CASE("a search looks at category, behaviour, discoverer and rule") {
    const auto found_by = [](std::string_view query) {
        std::set<std::string> names;
        for (const Exhibit& exhibit : library_exhibits()) {
            if (exhibit.matches(query)) {
                names.insert(exhibit.name);
            }
        }
        return names;
    };
    CHECK(found_by("spaceships c/7 ball") == std::set<std::string>{"Loafer"});
    CHECK(found_by("b36/s23") == std::set<std::string>{"Replicator"});
}

TEST_CASE("a folder's exhibits are grouped by subfolder, and a bad file fails only when opened") {
    const TemporaryFolder folder;
    std::filesystem::create_directories(folder / "b");
    write_file(folder / "a.rle", "3o!");
    write_file(folder / "b/empty.rle", "x = 0, y = 0\n!");
    write_file(folder / "c.rle", "x = 1, y = 1, rule = NoSuchRule\no!");

    const std::vector<Exhibit> exhibits =
        folder_exhibits(folder.path(), list_patterns(folder.path()));
    REQUIRE(exhibits.size() == 3);
    CHECK(exhibits[0].pattern().cells.population() == 3);
    CHECK(exhibits[0].thumbnail(40, 40, palettes().front()).has_value());
    CHECK_FALSE(exhibits[1].thumbnail(40, 40, palettes().front()).has_value());
    CHECK_THROWS_WITH(exhibits[1].pattern(), mentions("NoSuchRule"));
    CHECK(exhibits[2].group == "b");
    CHECK(exhibits[2].thumbnail(40, 40, palettes().front()).has_value());
}
